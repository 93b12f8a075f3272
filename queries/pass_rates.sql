-- How much of each subject's code is correct, and how does the rest fail?
select * from correctness_rates order by subject
