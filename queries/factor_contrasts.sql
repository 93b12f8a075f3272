-- What does an attribute, such as the prompt, change when the others are held equal?
-- $factor =
-- $scope =
select
    factor, level, against_level, scope, smell, n_tasks, vs, against_vs, increase_rate, ci_low, ci_high,
    p_adjusted, is_significant, confounded_with, why_no_statistics
from factor_contrasts
where
    factor = coalesce($factor, factor)
    and coalesce(scope = $scope, scope not in ('level', 'type', 'rule'))
order by factor, level, against_level, scope, smell
