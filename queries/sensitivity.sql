-- Does the result rest on one rule, one tool, or the length of the code?
-- $scope = classified
-- $min_change = 0.01
select subject, variant, left_out, increase_rate, ci_low, ci_high, share_of_difference
from rate_sensitivity
where scope = $scope and (variant != 'without rule' or abs(increase_rate - full_increase_rate) >= $min_change::double)
order by subject, variant, increase_rate, left_out
