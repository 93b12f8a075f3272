-- Which other fields do the records have, and what do their numbers look like?
select subject, field, count(*) as n_solutions, count(distinct value) as n_values,
    min(number) as least, median(number) as median, max(number) as most
from fct_solution_fields
group by subject, field
order by subject, field
