models:
  - name: fct_patches
    description: >
      One row per subject with patches, task and sample, also where the patch is missing.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample]
            holds:
              - "status in ('applied', 'applied_with_fuzz', 'not_tried') or (is_resolved = false and n_introduced is null)"
    columns:
      - {name: subject, description: "The agent, or the gold patches."}
      - {name: task_id, description: "The task."}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: status, description: "`applied` by git, `applied_with_fuzz` by GNU patch, `does_not_apply`, `empty` or `missing`; `not_tried` before `lintlake run`."}
      - {name: n_files, description: "Files that it changed, of any kind."}
      - {name: lines_added, description: "Lines that it added, as git counts them."}
      - {name: lines_deleted, description: "Lines that it deleted."}
      - {name: is_resolved, description: "The published verdict. False if no patch applied; null without a verdict, or after a harness's error."}
      - {name: outcome, description: "As in `repair_verdicts`."}
      - {name: n_introduced, description: "Findings that it introduced in source files; null if any of those could not be compared."}
      - {name: n_fixed, description: "Findings that it fixed there."}
      - {name: n_introduced_anywhere, description: "Findings that it introduced in files of any role."}
      - {name: n_fixed_anywhere, description: "Findings that it fixed in them."}
      - {name: n_files_broken, description: "Files that it left unparsable, new ones too."}
      - {name: n_source_files, description: "Changed files whose role is `source`."}
      - {name: source_lines_changed, description: "Lines added and deleted in them."}
      - {name: n_functions_touched, description: "Functions in them that it added, changed or deleted."}
      - {name: cyclomatic_change, description: "Those functions' cyclomatic complexity, after minus before."}
      - {name: cognitive_change, description: "The same for cognitive complexity."}
      - {name: file_overlap, description: "Source files that both it and the gold patch change, as a share of those that either changes."}
      - {name: function_overlap, description: "The same for functions."}
      - {name: n_suppressions_added, description: "Comments and annotations that silence a tool, gained by source and test files."}
      - {name: n_tests_deleted, description: "Test functions that it deleted, and did not add elsewhere under the same name."}
      - {name: n_tests_skipped, description: "Marks that skip a test or expect its failure, gained by test files."}
      - {name: repo, description: "The task's repository."}
      - {name: base_commit, description: "The task's starting point in it."}
      - {name: git_apply_error, description: "Why `git apply` rejected it."}
      - {name: published_result, description: "What the harness said: `resolved`, `unresolved`, `does_not_apply`, `empty` or `error`; `not_resolved` where it did not say whether the patch applied."}
      - {name: solution_id, description: "Joins `fct_solutions`."}

  - name: fct_patch_files
    description: >
      One row per patch and file that it changed.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample, file]
            holds:
              - "(blob_before is null) = (status = 'added')"
              - "(blob_after is null) = (status = 'deleted')"
    columns:
      - {name: subject, description: "The agent, or the gold patches."}
      - {name: task_id, description: "The task."}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: file, description: "Its path in the repository: after the patch, unless it was deleted."}
      - {name: status, description: "`added`, `modified`, `deleted` or `renamed`."}
      - {name: role, description: "`source`, `test`, `scratch` or `generated`."}
      - {name: blob_before, description: "Git's id of its content before the patch."}
      - {name: blob_after, description: "The same, after it."}
      - {name: before_file, description: "Its path before the patch."}
      - {name: language, description: "By its extension; null for what is not source code."}
      - {name: lines_added, description: "As git counts them; 0 for a binary file."}
      - {name: lines_deleted, description: "Likewise."}
      - name: n_introduced
        description: >-
          Findings that the patch introduced in it; null where it was not compared. A rule that two tools share counts
          for each here, and once in `fct_patches`.
      - {name: n_fixed, description: "Findings that the patch fixed in it."}
      - {name: n_unknown, description: "Findings in it whose change is unknown."}
      - {name: unknown_reason, description: "Why an analyser could not compare it."}
      - {name: is_broken, description: "Whether the patch left it unparsable."}
      - {name: n_suppressions_added, description: "How many more comments and annotations in it silence a tool."}
      - {name: n_skips_added, description: "For a test file, how many more marks skip a test or expect its failure."}
      - {name: solution_id, description: "The patch. Joins `fct_solutions`."}

  - name: fct_patch_functions
    description: >
      One row per patch and function that it touched, in files that parse on both sides. Overloads are one function, and
      a nested function is part of the one around it. A change to comments alone touches nothing.
    data_tests:
      - sound_rows:
          arguments:
            grain: [subject, task_id, sample, file, function_name]
    columns:
      - {name: subject, description: "The agent, or the gold patches."}
      - {name: task_id, description: "The task."}
      - {name: sample, description: "Which attempt at the task, from 0."}
      - {name: file, description: "As in `fct_patch_files`."}
      - {name: function_name, description: "With the types around it, as in `Session.send`."}
      - {name: role, description: "Its file's role."}
      - {name: status, description: "`added`, `modified` or `deleted`."}
      - {name: is_test, description: "Whether it is a test, in a test file."}
      - {name: cyclomatic_before, description: "Its cyclomatic complexity before the patch."}
      - {name: cyclomatic_after, description: "The same, after it."}
      - {name: cognitive_before, description: "Its cognitive complexity before the patch."}
      - {name: cognitive_after, description: "The same, after it."}

unit_tests:
  - name: a_file_has_the_role_of_the_first_rule_that_fits_and_the_studys_own_wins
    model: int_repair_files
    given:
      - input: ref('int_repair_pairs')
        rows:
          - {subject: agent, task_id: t, sample: 0, after_solution_id: 1, is_patch: true}
          - {subject: gold, task_id: t, sample: 0, after_solution_id: 2, is_patch: true}
      - input: ref('dim_subjects')
        rows: [{subject: gold, role: baseline}]
      - input: ref('stg_raw__patch_files')
        format: sql
        rows: |
          from (values
              (1, null, 'try_it.py', true), (1, null, 'plugin/a.py', true), (2, null, 'plugin/b.py', true),
              (1, null, 'build/lib/a.py', true), (1, 'pkg/build/a.py', 'pkg/build/a.py', false),
              (1, 'pkg/test/client.py', 'pkg/test/client.py', false), (1, null, 'pkg/tests/a.py', false),
              (1, 'tests/gen/a.py', 'tests/gen/a.py', false)
          ) as files (solution_id, before_file, after_file, is_outside_project)
      - input: ref('stg_raw__settings')
        format: sql
        rows: select 'roles.generated' as key, '**/gen/*' as value
      - {input: ref('file_roles')}
      - {input: ref('fct_solutions'), rows: []}
      - {input: ref('stg_raw__solution_files'), format: sql, rows: from raw.solution_files limit 0}
    expect:
      format: csv
      rows: |
        file,role
        try_it.py,scratch
        plugin/a.py,source
        plugin/b.py,source
        build/lib/a.py,generated
        pkg/build/a.py,source
        pkg/test/client.py,source
        pkg/tests/a.py,test
        tests/gen/a.py,generated

  - name: a_file_that_cannot_be_compared_leaves_only_its_role_unknown
    model: int_patch_roles
    given:
      - input: ref('int_repair_pairs')
        rows:
          - {task_id: bad scratch, after_solution_id: 1, is_patch: true}
          - {task_id: lacks a tool, after_solution_id: 2, is_patch: true}
      - input: ref('int_repair_tools')
        format: sql
        rows: |
          from (values (1, 'ruff', true, ['scratch']), (1, 'pylint', true, []), (2, 'ruff', true, []), (2, 'pylint', false, []))
              as tools (after_solution_id, tool, is_compared, roles_in_doubt)
      - input: ref('fct_patch_files')
        rows:
          - {solution_id: 1, role: source, lines_added: 3, lines_deleted: 1, n_introduced: 0}
          - {solution_id: 1, role: source, lines_added: 50, lines_deleted: 0, n_introduced: null}
    expect:
      rows:
        - {task_id: bad scratch, role: source, n_lines: 4}
        - {task_id: bad scratch, role: test, n_lines: 0}
        - {task_id: bad scratch, role: generated, n_lines: 0}
