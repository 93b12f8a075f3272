-- How do smells vary with the reference's cyclomatic or cognitive complexity, or loc? (smell paper, RQ3)
-- $measure = cyclomatic
-- $scope = classified
select scenario as bin, subject, smell, n_tasks, vs, baseline_vs, increase_rate, ci_low, ci_high
from smell_rates
where dimension = 'reference_' || $measure and scope = $scope
order by bin_number, smell, subject
