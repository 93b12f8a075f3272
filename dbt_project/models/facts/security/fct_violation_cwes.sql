select
    violation_id,
    unnest(cwes) as cwe,
    cwe_source,
    is_security
from {{ ref('int_weaknesses') }}
