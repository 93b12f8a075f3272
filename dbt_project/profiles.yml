lintlake:
  target: warehouse
  outputs:
    warehouse:
      type: duckdb
      path: "{{ env_var('LINTLAKE_DB') }}"
      threads: 1
      plugins:
        - module: lintlake.warehouse.dbt_plugin
      config_options:
        storage_compatibility_version: v1.2.0
        autoinstall_known_extensions: false
      settings:
        preserve_insertion_order: true
