-- Of the tests that passed before each repair, how many still pass?
select subject, n_tests, pass_rate, ci_low, ci_high, n_broken_api, n_changed_behaviour, n_not_compiled, n_vanished,
    n_unknown, n_solutions, solution_pass_rate
from repair_pass_rates
order by subject
