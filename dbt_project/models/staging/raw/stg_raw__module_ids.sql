-- Checkstyle's plain format names a configured check by its id; its XML gives both.
select module_id, min(rule) as check_name
from {{ source('raw', 'findings') }}
where module_id != rule
group by module_id
having count(distinct rule) = 1
