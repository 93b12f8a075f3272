-- Which topics are best, worst, most improved and most worsened? (smell paper, Table 7)
-- $dimension = topic
-- $among = all
select subject, ranking, place, scenario, n_tasks, vs, increase_rate, ci_low, ci_high
from scenario_extremes
where dimension = lower($dimension) and scope = 'classified' and among = $among
order by subject, ranking, place, scenario
