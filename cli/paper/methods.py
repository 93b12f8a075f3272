"""The methods, in plain text. Each sentence is said only of a study that it is true of."""

from collections.abc import Iterator
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.cli.exporting.provenance import provenance
from lintlake.cli.older_marts import has_column
from lintlake.cli.outline import Outline
from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.wording import clipped, listed

_MOST_NAMES = 20
_EXCLUSIONS = {
    "exclude.prompt_lines": "findings on lines that came from the prompt",
    "exclude.blank_files": "blank files",
    "keep.compiles": "solutions that do not compile or parse",
    "keep.with_target_finding": "solutions whose original has no finding of a target rule",
}
_VERDICTS = {
    "passed field": "a supplied verdict",
    "does not compile": "a failure to compile",
    "test results": "test results",
    "cross-testing": "cross-testing against the baseline",
}
_KINDS = {"metrics": "Further code metrics came from", "compile": "Compilation was checked with"}
_FEWER_RESAMPLES_FROM = 5_000  # tasks


def _names(names: Any) -> str:
    """A setting with one value is no list."""
    return listed([clipped(name, 80) for name in ([names] if isinstance(names, str) else names)], _MOST_NAMES)


class Methods:
    def __init__(self, connection: DuckDBPyConnection, outline: Outline) -> None:
        self._connection, self._outline = connection, outline
        self._manifest = provenance(connection)
        self._settings = self._manifest["settings"]
        [(self._n_tasks,)] = connection.execute(
            "select count(distinct task_id) from task_scenarios"
        ).fetchall()

    def paragraphs(self, of_questions: list[str], columns: set[str]) -> dict[str, str]:
        """By heading. `of_questions` are the questions' own methods, and `columns` those of the tables."""
        sentences = {
            "Subjects": [*self._subjects()],
            "Tools and rules": [*self._tools(), *self._rules()],
            "Exclusions": [*self._exclusions()],
            "Measures": [*self._measures(), *of_questions],
            "Statistics": [*self._statistics(columns)],
            "Software": [self._software(columns)],
        }
        return {heading: " ".join(said) for heading, said in sentences.items() if said}

    def _ask(self, sql: str) -> list[Record]:
        return records(self._connection, sql)

    def _subjects(self) -> Iterator[str]:
        outline = self._outline
        kept = self._ask(
            """from dim_subjects semi join fct_solutions using (subject)
               where not is_excluded and role != 'base' order by subject"""
        )
        languages = self._ask(
            "select distinct language from fct_solutions where language is not null order by 1"
        )
        written = f", with code in {_names([row['language'] for row in languages])}" if languages else ""
        yield f"The study has {counted(self._n_tasks, 'task')} and {counted(len(kept), 'subject')}{written}."
        if outline.baseline:
            gold = ", which holds the gold patches" if outline.has_gold else ""
            yield f"The baseline is {_names(outline.baseline)}{gold}."
        else:
            yield "It has no baseline."
        if models := [row["subject"] for row in kept if row["role"] == "model"]:
            yield f"The {'model is' if len(models) == 1 else 'models are'} {_names(models)}."
        if outline.agents:
            yield f"The {'agent is' if len(outline.agents) == 1 else 'agents are'} {_names(outline.agents)}."
        for row in [row for row in kept if row["subject"] in outline.repairs][:_MOST_NAMES]:
            yield f"The subject {_names(row['subject'])} is a repair of {_names(row['repairs'])}."
        for row in self._ask(
            """select most, list(subject order by subject) as subjects, bool_and(least = most) as is_even
               from (
                   select subject, min(n) as least, max(n) as most
                   from (select subject, task_id, count(*) as n from fct_solutions group by all)
                   semi join (from dim_subjects where not is_excluded and role != 'base') using (subject)
                   group by subject
               ) where most > 1 group by most order by most"""
        ):
            number = f"{'' if row['is_even'] else 'up to '}{row['most']:,}"
            yield f"There are {number} samples per task for {_names(row['subjects'])}."

    def _tools(self) -> Iterator[str]:
        reports = self._ask(
            """select distinct tool, kind, version, producer from dim_reports
               semi join (from dim_subjects where not is_excluded) using (subject)
               where tool is not null order by all"""
        )
        analysers = self._ask(
            """select tool, bool_and(evidence = 'matrix') as is_counted from fct_analyses
               semi join (from dim_subjects where not is_excluded) using (subject)
               where status = 'analysed' group by tool order by tool"""
        )
        if not analysers:
            yield "No solution has been analysed."
        if run := [_with_versions(row["tool"], reports) for row in analysers if not row["is_counted"]]:
            yield f"Findings were read from the reports of {listed(run, _MOST_NAMES)}."
        if tabled := [row["tool"] for row in analysers if row["is_counted"]]:
            blank = "zero" if self._settings.get("blank_counts") == "zero" else "unknown"
            yield (
                f"Findings of {_names(tabled)} were read from tables of counts, which name no version; "
                f"a blank count is taken as {blank}."
            )
        for kind, words in _KINDS.items():
            if tools := dict.fromkeys(row["tool"] for row in reports if row["kind"] == kind):
                yield f"{words} {listed([_with_versions(tool, reports) for tool in tools], _MOST_NAMES)}."

    def _rules(self) -> Iterator[str]:
        outline, settings = self._outline, self._settings
        if outline.patches:
            yield f"The headline for patches counts {outline.patch_rules}."
        if not outline.has_only_patches:
            yield f"Violations per solution count {outline.rules}."
        taxonomy = f"edition {settings.get('taxonomy.edition', 1)} of lintlake's taxonomy"
        if own := settings.get("taxonomy.file"):
            file = f"the study's own {_names(own)}"
            taxonomy = (
                file if settings.get("taxonomy.mode") == "replace" else f"{taxonomy}, extended by {file}"
            )
        yield f"Rules are classified into types of smell by {taxonomy}."
        for subject in [row for row in self._manifest["subjects"] if row["subject"] in outline.repairs]:
            rules = subject["target_rules"]
            aim = f"{counted(len(rules), 'rule')}: {_names(rules)}" if rules else "every rule"
            yield f"The repair {_names(subject['subject'])} is taken to aim at {aim}."

    def _exclusions(self) -> Iterator[str]:
        excluded = [words for key, words in _EXCLUSIONS.items() if self._settings.get(key) == "true"]
        for kind in ("subject", "tool", "rule"):
            if names := self._settings.get(f"exclude.{kind}s"):
                excluded.append(f"the {kind}{'' if isinstance(names, str) else 's'} {_names(names)}")
        yield (
            f"The study excludes {'; '.join(excluded)}."
            if excluded
            else "No subject, tool or rule was excluded."
        )
        if not self._outline.has_only_patches:
            rows = [row for row in self._ask(_FUNNEL_ENDS) if row["subject"] not in self._outline.patches]
            read, lost = (sum(row[column] for row in rows) for column in ("n_read", "n_lost"))
            yield (
                f"Of {counted(read, 'solution')}, {lost:,} could not be compared, being excluded, "
                "not analysed, or without a counterpart in the baseline. None of those counts as clean."
                if lost
                else f"None of the {counted(read, 'solution')} was left out."
            )
        if self._outline.patches:
            [row] = self._ask(
                """select sum(n_patches - n_missing) as submitted, sum(n_applied) as applied,
                       sum(n_missing) as missing from patch_summary"""
            )
            gold = ", the gold ones included" if self._outline.has_gold else ""
            yield f"Of the patches{gold}, {row['submitted']:,} were submitted and {row['applied']:,} applied."
            if row["missing"]:
                yield f"In {counted(row['missing'], 'case')}, a subject had no prediction for a task."

    def _measures(self) -> Iterator[str]:
        outline = self._outline
        if not outline.has_only_patches:
            yield "Violations per solution (VS) is the mean over tasks, each task's samples averaged first."
            if outline.baseline and outline.subjects:
                yield (
                    "An increase is a subject's VS over the baseline's, less one, on the tasks, tools and "
                    "rules that both have."
                )
            yield "A rule that two tools implement counts once."
            if outline.has_average:
                yield "The average is the mean over models, task by task, on what all of them share."
        sources = self._ask(
            """select correctness_source as source, count(*) as n from fct_solutions
               semi join (from dim_subjects where not is_excluded and role != 'base') using (subject)
               where is_correct is not null group by all order by n desc, source"""
        )
        if sources and not outline.has_only_patches:
            said = [f"{_VERDICTS.get(row['source'], row['source'])} ({row['n']:,})" for row in sources]
            yield f"Solutions were judged correct or incorrect by {listed(said)}."

    def _statistics(self, columns: set[str]) -> Iterator[str]:
        settings = self._settings
        least = settings["statistics.min_tasks"]
        if not any(column.endswith("ci_low") for column in columns):
            yield f"No result has an interval, which needs at least {least} tasks and something to compare."
            return
        fewer = ", and fewer above 5,000 tasks" if self._n_tasks > _FEWER_RESAMPLES_FROM else ""
        yield (
            "Unless said otherwise, intervals are 95% percentile bootstrap intervals with the tails of "
            "Student's t. Tasks are resampled, with both sides of a comparison together "
            f"({int(settings['statistics.resamples']):,} resamples{fewer}; seed {self._manifest['seed']}). "
            "Intervals are not corrected for the number of comparisons."
        )
        if "p_adjusted" in columns:
            yield (
                "Where no other test is named, subjects are compared by Wilcoxon's two-sided "
                "signed-rank test over tasks. "
                "Holm's correction is applied within each family of comparisons that divide the "
                "tasks and the rules in the same way, and the threshold is 0.05. An interval is about means "
                "and a test about ranks, so the two can disagree."
            )
            if has_column(self._connection, "smell_rates", "is_significant"):  # the first release went by p
                yield "A difference in violations whose interval holds zero is never marked as significant."
        if "effect_size" in columns:
            yield "The effect size is the matched-pairs rank-biserial correlation."
        yield f"A rate over fewer than {least} tasks has no interval and no test."

    def _software(self, columns: set[str]) -> str:
        manifest = self._manifest
        regression = ["statsmodels"] if "adjusted_rate_ratio" in columns else []
        libraries = [
            f"{name} {version}"
            for name in ("duckdb", "dbt-core", "numpy", "scipy", *regression)
            if (version := manifest["libraries"].get(name))
        ]
        using = f", using {listed(libraries)}" if libraries else ""
        return (
            f"All numbers were computed by lintlake {manifest['lintlake_version']}{using}. The file "
            f"manifest.json holds the settings and each input's hash (build {manifest['build'][:12]})."
        )


_FUNNEL_ENDS = """
    select subject, arg_min(n_solutions, step_number) as n_read,
        n_read - arg_max(n_solutions, step_number) as n_lost
    from study_funnel group by subject"""


def _with_versions(tool: str, reports: list[Record]) -> str:
    """A report that another program wrote has that program's version."""
    own = [row for row in reports if row["tool"] == tool]
    if len(own) == 1 and own[0]["version"] and not own[0]["producer"]:
        return clipped(f"{tool} {own[0]['version']}", 80)
    versions = [
        f"through {row['producer']} {row['version'] or ''}".strip()
        if row["producer"]
        else row["version"] or "version not recorded"
        for row in own
    ]
    return f"{clipped(tool, 80)} ({_names(dict.fromkeys(versions or ['version not recorded']))})"
