lintlake:
  target: warehouse
  outputs:
    warehouse:
      type: duckdb
      # dbt-duckdb reads the path as a URL, which would end at a #. The plug-in gives it the true one.
      path: "{{ env_var('LINTLAKE_DB') | replace('#', '_') }}"
      threads: 1
      plugins:
        - module: lintlake.warehouse.dbt_plugin
      config_options:
        storage_compatibility_version: v1.2.0
        autoinstall_known_extensions: false
      settings:
        preserve_insertion_order: true
