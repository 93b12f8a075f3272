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

{# One scale, from a row's `tool`, `tool_severity` and `rule_severity`. Where a tool has one level for everything,
   or none, the seed `rule_traits` gives each rule a word of our scale, which wins. #}
{% macro our_severity() -%}
    case
        when rule_severity in ('high', 'medium', 'low') then rule_severity
        when tool = 'spotbugs' and try_cast(tool_severity as integer) <= 9 then 'high'
        when tool = 'spotbugs' and try_cast(tool_severity as integer) <= 14 then 'medium'
        when tool = 'spotbugs' and try_cast(tool_severity as integer) <= 20 then 'low'
        when tool_severity in ('blocker', 'critical', 'high', 'fatal', 'error', '1', '2') then 'high'
        when tool_severity in ('major', 'medium', 'warning', '3') then 'medium'
        when tool_severity in ('minor', 'low', 'info', 'note', 'convention', 'refactor', '4', '5') then 'low'
        else 'unknown'
    end
{%- endmacro %}
