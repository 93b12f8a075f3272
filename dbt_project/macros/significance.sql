{# The rows of a table, with Holm's step-down correction of `p_value` within each `family`, and that family's size.
   Equal p-values share a rank, and so get one corrected value. #}
{% macro with_holm(table, p_value, family, prefix='') -%}
    (
        select
            * exclude (p_rank),
            case
                when {{ p_value }} is not null
                    then least(1, max(({{ prefix }}family_size - p_rank + 1) * {{ p_value }}) over smaller)
            end as {{ prefix }}p_adjusted
        from (
            select
                *,
                count({{ p_value }}) over (partition by {{ family }}) as {{ prefix }}family_size,
                rank() over (partition by {{ family }} order by {{ p_value }} nulls last) as p_rank
            from {{ table }}
        )
        window smaller as (partition by {{ family }} order by p_rank)
    )
{%- endmacro %}

{# Null where there is no p-value. #}
{% macro is_significant(p_value) -%}
    ({{ p_value }} < 0.05)
{%- endmacro %}

{# For Wilcoxon's test. Where one side has more samples of a task, the ranks of a rare smell differ even if the means
   do not, so an interval that holds 0 overrules it. #}
{% macro is_significant_in_means(p_value, is_clear) -%}
    ({{ is_significant(p_value) }} and ({{ p_value }} is null or {{ is_clear }} is not false))
{%- endmacro %}
