-- Why do tests that passed before a repair no longer pass?
select * from test_failure_causes order by subject, n_tests desc, cause_group, cause
