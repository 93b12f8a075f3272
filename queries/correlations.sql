-- Do smells follow the baseline's, or the task's complexity? (smell paper, Tables 8 and 10 to 12)
select dimension, points, x, y, subject, other_subject, n_points, pearson, spearman, why_no_statistics
from smell_correlations
where scope != 'reported'
order by all
