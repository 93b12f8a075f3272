-- Reports lose the prefix of SonarQube's keys, so targets do too.
select subject, regexp_replace(lower(rule), '^(java|squid|python):', '') as rule
from {{ source('raw', 'target_rules') }}
