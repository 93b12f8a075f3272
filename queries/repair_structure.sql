-- Did each repair move the code's size, complexity, coupling or cohesion?
-- $subject =
select subject, source, metric, shift, n_files, n_increased, n_decreased, median_before, median_after,
    normality_p_value, p_value, mean_signed_rank, effect_size
from metric_shifts
anti join (from dim_subjects where repairs in (select subject from dim_subjects where role = 'base')) using (subject)
where subject = coalesce($subject, subject)
order by subject, source, metric
