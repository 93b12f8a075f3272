select subject, dimension, scenario
from {{ ref('smell_rates') }}
group by all
having
    {% for scope in ['level', 'type', 'rule'] %}
        abs(sum(vs) filter (where scope = '{{ scope }}') - sum(vs) filter (where scope = 'classified')) > 1e-6 or
    {% endfor %}
    sum(vs) filter (where scope = 'classified') > sum(vs) filter (where scope = 'reported') + 1e-6
