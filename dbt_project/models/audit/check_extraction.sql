with answers as (
    select
        subject,
        task_id,
        had_choice,
        -- An answer that was cut off is counted as that elsewhere.
        parses is false and answer_status != 'truncated' as is_unparsed
    from {{ ref('fct_solutions') }}
    where
        origin = 'record'
        and extraction in ('fenced', 'unfenced', 'continuation')
        and answer_status in ('complete', 'unknown', 'truncated')
        and left_out_reason is distinct from 'subject left out'
),

totals as (select subject, count(*) as n_answers from answers group by subject)

select
    'extraction_choices' as check_name,
    answers.subject,
    format(
        'Extraction chose between programs in {:,} of the {} of {}, in {}: {}.',
        count(*), {{ counted('totals.n_answers', 'answer') }}, answers.subject,
        {{ counted('count(distinct answers.task_id)', 'task') }}, {{ examples('answers.task_id') }}
    ) as seen,
    'Where it chose wrongly, the findings and test results are those of a draft or of an alternative.' as effect,
    'Find them by had_choice in fct_solutions, and read them with `lintlake code`. To overrule a choice, give the '
    || 'record its `code`.' as advice
from answers
inner join totals on answers.subject = totals.subject
where answers.had_choice
group by answers.subject, totals.n_answers
union all
select
    'unparsed_answers' as check_name,
    answers.subject,
    format(
        'The extracted code does not parse in {:,} of the {} of {}, in {}: {}.',
        count(*), {{ counted('totals.n_answers', 'answer') }}, answers.subject,
        {{ counted('count(distinct answers.task_id)', 'task') }}, {{ examples('answers.task_id') }}
    ) as seen,
    'They count as wrong and are not analysed. Prose or a marker that stayed in the code would look the same.'
        as effect,
    'Find them by parses in fct_solutions, and read them with `lintlake code`. Where the extraction is at fault, '
    || 'give the record its `code`.' as advice
from answers
inner join totals on answers.subject = totals.subject
where answers.is_unparsed
group by answers.subject, totals.n_answers
