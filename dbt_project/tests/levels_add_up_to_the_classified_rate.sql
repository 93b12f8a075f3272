select subject, dimension, scenario
from {{ ref('smell_rates') }}
group by all
having
    sum(vs) filter (where scope = 'classified') > sum(vs) filter (where scope = 'reported') + 1e-6
    {% for scope in ['level', 'type', 'rule'] %}
        or abs(sum(vs) filter (where scope = '{{ scope }}') - sum(vs) filter (where scope = 'classified')) > 1e-6
    {% endfor %}
