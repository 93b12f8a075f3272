with subjects as (select * from {{ ref('dim_subjects') }}),

lineages as (select * from {{ ref('int_lineages') }}),

repairs as (
    select * from subjects
    where repairs is not null and not is_patch and not is_excluded and n_solutions > 0
),

-- A chain is named after its last repair.
chains as (
    select subject as chain from repairs
    where subject not in (
        select lineages.member from lineages
        semi join repairs as later on lineages.subject = later.subject
        where lineages.member != lineages.subject
    )
),

-- A repair of several rounds keeps only the code of its last.
rounds as (
    select
        chains.chain,
        subjects.subject,
        subjects.repairs,
        subjects.tools,
        subjects.is_excluded,
        count(*) over (partition by chains.chain) as n_members,
        (
            sum(if(subjects.stage = 0, 0, coalesce(try_cast(settings.value as integer), 1)))
                over (partition by chains.chain order by subjects.stage)
        )::integer as round
    from chains
    inner join lineages on chains.chain = lineages.subject
    inner join subjects on lineages.member = subjects.subject
    left join {{ ref('stg_raw__attributes') }} as settings
        on subjects.subject = settings.subject and settings.attribute = 'rounds' and settings.source = 'settings'
),

round_tools as (select chain, n_members, unnest(tools) as tool from rounds),

tools as (select chain, tool from round_tools group by chain, tool having count(*) = max(n_members)),

disabled as (
    select rounds.chain, rules.tool, rules.rule
    from rounds
    inner join {{ ref('int_disabled_rules') }} as rules on rounds.subject = rules.subject
),

-- A matrix's unknown columns have no tool of their own.
rules as (
    select
        tools.chain,
        rules.tool,
        rules.rule,
        coalesce(rules.canonical_rule, rules.tool || ':' || rules.rule) as counted_rule,
        rules.smell_level is not null as is_classified
    from tools
    inner join {{ ref('dim_rules') }} as rules on rules.tool in (tools.tool, 'unknown')
    where not rules.is_excluded
    group by all
),

shared_rules as (select rules.* from rules anti join disabled using (chain, tool, rule)),

solutions as (
    select rounds.chain, rounds.n_members, solutions.*
    from rounds
    inner join {{ ref('fct_solutions') }} as solutions on rounds.subject = solutions.subject
    where coalesce(solutions.left_out_reason, 'subject left out') = 'subject left out'
),

analysed as (
    select
        solutions.chain,
        solutions.n_members,
        solutions.subject,
        solutions.task_id,
        solutions.sample,
        solutions.solution_id,
        list(analyses.tool order by analyses.tool) as tools
    from solutions
    inner join {{ ref('fct_analyses') }} as analyses on solutions.solution_id = analyses.solution_id
    inner join tools on solutions.chain = tools.chain and analyses.tool = tools.tool
    left join {{ ref('int_tool_languages') }} as languages
        on analyses.tool = languages.tool and solutions.language = languages.language
    where languages.tool is not null or solutions.language is null
    group by all
    having bool_and(analyses.status = 'analysed')
),

compared as (
    select * from analysed
    qualify count(*) over (partition by chain, task_id, sample, tools) = n_members
),

-- A rule that two tools implement counts as the larger of their counts for the solution.
tool_counts as (
    select
        compared.chain,
        compared.solution_id,
        shared_rules.counted_rule,
        shared_rules.is_classified,
        shared_rules.tool,
        sum(counts.n_violations) as n_violations
    from compared
    inner join {{ ref('fct_rule_counts') }} as counts on compared.solution_id = counts.solution_id
    inner join shared_rules
        on compared.chain = shared_rules.chain and counts.tool = shared_rules.tool and counts.rule = shared_rules.rule
    group by all
),

rule_counts as (
    select chain, solution_id, counted_rule, is_classified, max(n_violations) as n, sum(n_violations) as n_findings
    from tool_counts
    group by all
),

task_smells as (
    select
        compared.chain,
        compared.subject,
        compared.task_id,
        count(distinct compared.solution_id) as n_samples,
        {{ total('rule_counts.n_findings') }} as n_findings,
        {{ total('rule_counts.n') }} / n_samples as reported,
        {{ total('rule_counts.n', 'rule_counts.is_classified') }} / n_samples as classified
    from compared
    left join rule_counts on compared.chain = rule_counts.chain and compared.solution_id = rule_counts.solution_id
    group by all
),

smells as (
    select
        chain,
        subject,
        count(*) as n_tasks,
        sum(n_samples)::bigint as n_solutions,
        sum(n_findings)::bigint as n_findings,
        {{ exact_mean('reported') }} as reported_vs,
        {{ exact_mean('classified') }} as vs
    from task_smells
    group by all
),

changes as (
    select
        compared.chain,
        compared.subject,
        {{ total('counts.n_fixed') }} as n_fixed,
        {{ total('counts.n_introduced') }} as n_introduced,
        {{ total('counts.n_unknown + counts.n_unknown_after') }} as n_unknown
    from compared
    inner join {{ ref('int_repair_counts') }} as counts
        on compared.subject = counts.subject and compared.task_id = counts.task_id and compared.sample = counts.sample
    inner join shared_rules
        on compared.chain = shared_rules.chain and counts.tool = shared_rules.tool and counts.rule = shared_rules.rule
    group by all
),

-- Code that a round broke cannot be analysed, but it must count as failing.
judged as (
    select * from solutions
    qualify count(is_correct) over (partition by chain, task_id, sample) = n_members
),

task_passes as (select chain, subject, task_id, avg(is_correct::integer) as share from judged group by all),

passes as (
    select chain, subject, count(*) as n_tasks, {{ exact_mean('share') }} as pass_rate
    from task_passes
    group by all
),

attempts as (select distinct chain, task_id, sample from solutions),

attempted as (select chain, count(*) as n_solutions from attempts group by chain),

tool_lists as (select chain, string_agg(tool, ', ' order by tool) as tools from tools group by chain),

classifying as (select distinct chain from shared_rules where is_classified)

select
    rounds.chain,
    rounds.round,
    rounds.subject,
    coalesce(smells.n_tasks, 0) as n_tasks,
    coalesce(smells.n_solutions, 0) as n_solutions,
    coalesce(attempted.n_solutions, 0) - coalesce(smells.n_solutions, 0) as n_excluded,
    case when classifying.chain is not null then smells.vs end as vs,
    smells.reported_vs,
    smells.n_findings,
    {% for count in ['n_fixed', 'n_introduced', 'n_unknown'] %}
        case
            when rounds.repairs is not null and not rounds.is_excluded and smells.n_solutions > 0
                then coalesce(changes.{{ count }}, 0)
        end as {{ count }},
    {% endfor %}
    coalesce(passes.n_tasks, 0) as n_tasks_judged,
    passes.pass_rate,
    tool_lists.tools
from rounds
left join smells on rounds.chain = smells.chain and rounds.subject = smells.subject
left join changes on rounds.chain = changes.chain and rounds.subject = changes.subject
left join passes on rounds.chain = passes.chain and rounds.subject = passes.subject
left join attempted on rounds.chain = attempted.chain
left join tool_lists on rounds.chain = tool_lists.chain
left join classifying on rounds.chain = classifying.chain
