{# The rows of a table of violation changes that study.toml keeps. #}
{% macro kept_changes(changes, violation_id='coalesce(changes.before_violation_id, changes.after_violation_id)') -%}
    (
        select changes.*
        from {{ changes }} as changes
        semi join {{ ref('int_repair_tools') }} as tools
            on (changes.subject, changes.task_id, changes.sample, changes.tool)
                = (tools.subject, tools.task_id, tools.sample, tools.tool)
            and not tools.is_count_only
        semi join {{ ref('int_repair_rules') }} using (subject, tool, rule)
        anti join (
            select violation_id from {{ ref('fct_violations') }}
            where is_in_prompt and {{ setting('exclude.prompt_lines', 'boolean') }}
        ) as in_prompt on {{ violation_id }} = in_prompt.violation_id
    )
{%- endmacro %}

{# Each repair's target rules as one list. A repair that names no target has no row. #}
{% macro target_lists() -%}
    (select subject, list(rule) as names from {{ ref('stg_raw__target_rules') }} group by subject)
{%- endmacro %}

{# The two ways that a target can name this row's rule: bare, and after its tool. #}
{% macro rule_spellings(row) -%}
    lower({{ row }}.rule), lower({{ row }}.tool || ':' || {{ row }}.rule)
{%- endmacro %}

{# The steps from a solution with something to fix to a safe fix, as columns of `repair_verdicts`. #}
{% macro funnel_steps() -%}
    {{ return([
        'had_target', 'changed', 'fixed_target', 'still_compiles', 'still_passes', 'added_nothing', 'kept_working_code'
    ]) }}
{%- endmacro %}

{# An aggregate: a sum of counts that is 0 over no rows. #}
{% macro total(value, condition='true') -%}
    coalesce(sum({{ value }}) filter (where {{ condition }}), 0)::bigint
{%- endmacro %}
