-- Which rules make most of each smell type? (smell paper, Table 13)
select subject, smell_type, rule, n_violations, weight, baseline_n_violations
from top_rules
where rule_rank <= 2 and n_violations > 0
order by subject, smell_level desc, smell_type, rule_rank, rule
