-- How much of the code do EvoSuite's tests cover?
select * from test_coverage order by subject
