-- Format 1 knew a prompt's lines only where they led the file. The next ingest finds the others.
alter table raw.solution_files add column prompt_line_numbers integer[];
update raw.solution_files set prompt_line_numbers = range(1, prompt_lines + 1);

alter table raw.notes add column check_name varchar;

alter table raw.findings add column cwes varchar;
alter table raw.findings add column is_security boolean;

alter table raw.failures add column symbol varchar;

alter table raw.reports add column unread_lines varchar[];
alter table raw.solutions add column had_choice boolean;
create table if not exists raw.earlier_code (
    upgrade integer, subject varchar, task_id varchar, sample integer, content_hash varchar
);
create table if not exists raw.earlier_reports (upgrade integer, path varchar, sha256 varchar);

create table if not exists raw.attributes (subject varchar, attribute varchar, value varchar, source varchar);
create table if not exists raw.solution_fields (solution_id integer, field varchar, value varchar, shared_by integer);

create table if not exists raw.patches (
    solution_id integer, repo varchar, base_commit varchar, status varchar, reason varchar, published varchar
);
create table if not exists raw.patch_files (
    solution_id integer, before_file varchar, after_file varchar, blob_before varchar, blob_after varchar,
    lines_added integer, lines_deleted integer, language varchar, is_outside_project boolean
);
