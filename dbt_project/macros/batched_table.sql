{# A table whose query runs once for each batch of tasks, by the same function as under `lintlake build`.
   Each of its rows must depend on one task alone, and come from a `batch_of`. #}
{% materialization batched_table, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {% call statement('main', language='python', auto_begin=false) %}
from lintlake.warehouse.batching import build_in_batches

# dbt-duckdb runs this as a Python model, which has these three names.
def dbtObj(load):
    return None

def model(dbt, connection):
    return {{ compiled_code | tojson }}

def materialize(query, connection):
    build_in_batches(connection, {{ relation | string | tojson }}, query)
    {% endcall %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
