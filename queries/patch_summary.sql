-- How many patches applied and resolved their task, and did they add more to source files than the gold patches?
select subject, n_patches - n_missing as n_submitted, n_applied, n_resolved, n_without_verdict, resolved_rate_of_submitted,
    n_with_broken_file, coalesce(rates.n_tasks, 0) as n_compared, introduced, baseline_introduced, difference,
    ci_low, ci_high, p_value, why_no_statistics, share_of_findings
from patch_summary
left join (from patch_rates where dimension = 'all' and role = 'source' and scope = 'reported') as rates using (subject)
left join (
    select subject, arg_max(n_findings, step_number) / nullif(arg_min(n_findings, step_number), 0) as share_of_findings
    from study_funnel group by subject
) using (subject)
order by subject not in (select subject from dim_subjects where role = 'baseline'), subject
