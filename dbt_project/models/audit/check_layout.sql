with checks (check_name, effect, advice) as (
    values
    (
        'merged_samples',
        'They count as one solution with the findings of all, so VS is too high and pass@k has too few samples.',
        'Put each sample in code/TASK/sample-N/, or say where its number is with {sample} in a pattern.'
    ),
    (
        'repeated_records',
        'Each repeat counts as a sample of its own, in the number of solutions, the pass rates and pass@k.',
        'Remove the repeats. If they are separate attempts, give their records `sample` numbers.'
    ),
    (
        'mixed_settings',
        'Its figures are a blend of those settings, and its records give it no such attribute to compare by.',
        'Give the answers of each setting a subject of their own. If the blend is meant, accept this check.'
    ),
    (
        'diff_as_code',
        'A diff is read as if it were the program, so its size, findings and verdict mean nothing.',
        'Apply each diff, and give the files that result.'
    ),
    (
        'unmatched_rows',
        'Those rows are not used. The solutions that they were meant for lack their verdicts and sizes.',
        'Spell subjects, tasks and samples in the table as the study does.'
    ),
    (
        'results_disagree',
        'Whether those tasks count as resolved depends on which file is believed.',
        'Keep the results of one evaluation, and remove the others or add them to `ignore` under [paths].'
    )
)

select
    checks.check_name,
    notes.subject,
    concat_ws(': ', notes.subject, notes.message) || '.' as seen,
    checks.effect,
    checks.advice
from {{ ref('stg_raw__notes') }} as notes
inner join checks on notes.check_name = checks.check_name
