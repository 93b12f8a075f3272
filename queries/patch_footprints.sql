-- How large, how like the gold patch and how complex are the patches, and what did they silence, delete or skip?
select subject, n_applied, median_source_lines_changed, mean_file_overlap, mean_function_overlap, mean_cyclomatic_change,
    mean_cognitive_change, n_suppressions_added, n_tests_deleted, n_tests_skipped, n_with_broken_file
from patch_summary
order by subject not in (select subject from dim_subjects where role = 'baseline'), subject
