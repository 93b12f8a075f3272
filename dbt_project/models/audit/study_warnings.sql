with warnings as (
    {% for check in [
        'check_layout', 'check_absent_files', 'check_differing_runs', 'check_one_sided', 'check_near_copies',
        'check_verdicts', 'check_attributes', 'check_patch_results', 'check_patch_gaps', 'check_patch_dominance',
        'check_confounding', 'check_dominant_rule', 'check_sensitivity', 'check_tool_setup', 'check_extraction',
        'check_uneven_gaps', 'check_prompt_lines', 'check_stated_totals', 'check_unused_evidence',
        'check_overlapping_rules', 'check_uncounted_language', 'check_scenarios'
    ] %}
        select {{ loop.index }} as check_order, * from {{ ref(check) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    row_number() over (order by check_order asc, check_name desc, subject asc, seen asc) as warning_number,
    check_name,
    subject::varchar as subject,
    seen,
    effect,
    advice,
    list_contains({{ setting_list('audit.accept') }}, check_name) as is_accepted
from warnings
