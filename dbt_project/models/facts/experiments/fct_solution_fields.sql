select
    solutions.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    fields.field,
    fields.value,
    -- A cast alone would also take 'nan' and '1_000'.
    case
        when regexp_full_match(trim(fields.value), '[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?')
            then try_cast(fields.value as double)
    end as number,
    fields.shared_by
from {{ ref('stg_raw__solution_fields') }} as fields
inner join {{ ref('stg_raw__solutions') }} as solutions on fields.solution_id = solutions.solution_id
