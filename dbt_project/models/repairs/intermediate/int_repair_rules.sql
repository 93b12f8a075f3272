with repairs as (
    select * from {{ ref('dim_subjects') }}
    where repairs is not null and not is_excluded
),

rules as (
    select * from {{ ref('dim_rules') }}
    where not is_excluded
),

disabled as (select * from {{ ref('int_disabled_rules') }}),

-- A rule's own row comes before a glob, and a longer glob before a shorter.
traits as (
    select rules.tool, rules.rule, traits.issue_type, traits.severity, traits.is_layout
    from rules
    inner join {{ ref('rule_traits') }} as traits on rules.tool = traits.tool and rules.rule glob traits.rule_pattern
    qualify
        row_number() over (
            partition by rules.tool, rules.rule
            order by rules.rule != traits.rule_pattern, length(traits.rule_pattern) desc, traits.rule_pattern asc
        ) = 1
)

select
    repairs.subject,
    rules.tool,
    rules.rule,
    targets.names is null
    or list_has_any(targets.names, [{{ rule_spellings('rules') }}]) as is_target,
    before_off.rule is null and after_off.rule is null as is_comparable,
    traits.issue_type,
    traits.severity,
    coalesce(traits.is_layout, false) as is_layout,
    sorald.position as sorald_position
from repairs
cross join rules
left join {{ target_lists() }} as targets on repairs.subject = targets.subject
left join traits on rules.tool = traits.tool and rules.rule = traits.rule
left join {{ ref('sorald_rules') }} as sorald on rules.tool = 'sonarqube' and rules.rule = sorald.rule
left join disabled as before_off
    on repairs.repairs = before_off.subject and rules.tool = before_off.tool and rules.rule = before_off.rule
left join disabled as after_off
    on repairs.subject = after_off.subject and rules.tool = after_off.tool and rules.rule = after_off.rule
