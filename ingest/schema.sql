-- The raw schema. dbt_project/models/staging/sources.yml describes each table.
create schema if not exists raw;

create table if not exists raw.meta (key varchar primary key, value varchar);

-- Rewritten by every ingest that finds a change.
create table if not exists raw.files (
    file_id bigint, path varchar, role varchar, subject varchar, sha256 varchar, size_bytes bigint,
    problem varchar
);
create table if not exists raw.settings (key varchar, value varchar);
create table if not exists raw.notes (subject varchar, message varchar, check_name varchar);
create table if not exists raw.subjects (
    subject varchar, repairs varchar, original varchar, stage integer, is_baseline boolean, is_excluded boolean
);
create table if not exists raw.target_rules (subject varchar, rule varchar);
create table if not exists raw.taxonomy (
    position integer, smell_level varchar, smell_type varchar, canonical_rule varchar, label varchar,
    tool varchar, rule varchar
);
create table if not exists raw.tasks (task_id varchar, is_listed boolean);
create table if not exists raw.task_values (task_id varchar, name varchar, value varchar, is_scenario boolean);
create table if not exists raw.solutions (
    solution_id integer, subject varchar, task_id varchar, sample integer, origin varchar, source_path varchar,
    content_hash varchar, answer_status varchar, extraction varchar, response varchar, prose varchar,
    passed boolean, compiled boolean, finish_reason varchar, model varchar, input_tokens bigint,
    output_tokens bigint, had_choice boolean
);
create table if not exists raw.solution_files (
    solution_id integer, file varchar, language varchar, code_hash varchar, prompt_lines integer, code varchar,
    prompt_line_numbers integer[]
);
create table if not exists raw.attributes (subject varchar, attribute varchar, value varchar, source varchar);
create table if not exists raw.solution_fields (solution_id integer, field varchar, value varchar, shared_by integer);
create table if not exists raw.patches (
    solution_id integer, repo varchar, base_commit varchar, status varchar, reason varchar, published varchar
);
create table if not exists raw.patch_files (
    solution_id integer, before_file varchar, after_file varchar, blob_before varchar, blob_after varchar,
    lines_added integer, lines_deleted integer, language varchar, is_outside_project boolean
);
create table if not exists raw.supplied_facts (solution_id integer, name varchar, value double);
create table if not exists raw.report_links (
    report_id bigint, tool varchar, kind varchar, version varchar, run_id bigint, problem varchar
);
create table if not exists raw.location_links (
    report_id bigint, location_id integer, solution_id integer, file varchar, problem varchar
);
create table if not exists raw.coverage (
    solution_id integer, tool varchar, kind varchar, report_id bigint, evidence varchar, status varchar,
    reason varchar, shows_failures boolean
);
create table if not exists raw.enabled_rules (subject varchar, tool varchar, rule varchar, is_enabled boolean);

-- What an earlier lintlake extracted from the same answers, and the reports of that time. These rows stay.
create table if not exists raw.earlier_code (
    upgrade integer, subject varchar, task_id varchar, sample integer, content_hash varchar
);
create table if not exists raw.earlier_reports (upgrade integer, path varchar, sha256 varchar);

-- What each report says. These rows stay until their file changes.
create table if not exists raw.reports (
    report_id bigint, file_id bigint, tool varchar, kind varchar, format varchar, version varchar,
    producer varchar, records bigint, lists_files boolean, shows_failures boolean, column_unit varchar,
    paging_total bigint, unusable varchar, rules_not_run varchar[], warnings varchar[], unread_lines varchar[]
);
create table if not exists raw.locations (
    report_id bigint, location_id integer, path varchar, project varchar, package varchar, type_name varchar,
    has_findings boolean
);
create table if not exists raw.findings (
    report_id bigint, position integer, location_id integer, rule varchar, start_line bigint,
    start_column bigint, end_line bigint, end_column bigint, message varchar, severity varchar,
    issue_type varchar, state varchar, type_name varchar, method varchar, module_id varchar, key varchar,
    cwes varchar, is_security boolean
);
create table if not exists raw.failures (
    report_id bigint, position integer, location_id integer, message varchar, line bigint, symbol varchar
);
create table if not exists raw.test_results (
    report_id bigint, position integer, location_id integer, class_name varchar, name varchar, outcome varchar,
    exception varchar, message varchar, seconds double
);
create table if not exists raw.measures (
    report_id bigint, position integer, location_id integer, type_name varchar, method varchar, metrics json
);
create table if not exists raw.repair_attempts (
    report_id bigint, position integer, location_id integer, rule varchar, start_line bigint,
    start_column bigint, outcome varchar
);
create table if not exists raw.matrix_columns (report_id bigint, position integer, label varchar);
create table if not exists raw.matrix_rows (report_id bigint, task_id varchar, sample integer, counts integer[]);
