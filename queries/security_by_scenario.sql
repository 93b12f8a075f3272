-- Security findings by their CWE, by finding_severity, or by a column of the tasks.
-- $dimension = finding_cwe
-- $tool = all
select subject, measure, scenario, n_tasks, n_hits, rate, ci_low, ci_high, baseline_rate, difference
from vulnerability_rates
where dimension = $dimension and tool = $tool
order by subject, measure, rate desc, scenario
