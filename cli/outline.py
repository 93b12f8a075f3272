"""What a study has data for, which decides the figures and the report's sections."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from duckdb import DuckDBPyConnection

from lintlake.cli.older_marts import with_shares
from lintlake.cli.records import first_column, records
from lintlake.cli.saved_queries import our_query
from lintlake.cli.wording import listed, percentage
from lintlake.ingest.fingerprints import fingerprint
from lintlake.warehouse.repaired_files import patch_subjects

COMPLEXITIES = {
    "cyclomatic": "cyclomatic complexity",
    "cognitive": "cognitive complexity",
    "loc": "lines of code",
}


def literal(text: str) -> str:
    """Values stand in the SQL itself, so that a reader can paste it."""
    return "'" + text.replace("'", "''") + "'"


def literals(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


def slug(text: str) -> str:
    r"""Part of a file name that \includegraphics takes, and that no other text shares."""
    plain = re.sub(r"[^A-Za-z0-9_-]+", "-", text)[:60].strip("-")
    return plain if plain == text else f"{plain}-{fingerprint(text)[:6]}".lstrip("-")


@dataclass(frozen=True)
class Outline:
    baseline: str | None
    subjects: list[str]  # with rates, other than the baseline
    has_average: bool
    repairs: list[str]  # other than patches
    patches: list[str]  # the subjects that have them, the gold patches first
    scope: str
    dimensions: list[str]  # task columns and `language`, `topic` first
    rules: str  # what the headline counts, in words
    patch_rules: str  # the same for patches

    @property
    def agents(self) -> list[str]:
        return [subject for subject in self.patches if subject != self.baseline]

    @property
    def has_gold(self) -> bool:
        return self.baseline in self.patches

    @property
    def has_only_patches(self) -> bool:
        return bool(self.patches) and not self.subjects and not self.repairs


def share_text(share: float | None) -> str:
    return "" if share is None else percentage(share)


def _share_range(shares: Iterable[float | None]) -> str:
    known = sorted(share for share in shares if share is not None)
    return " to ".join(dict.fromkeys(map(percentage, known[:1] + known[-1:])))


def _of_tools(tools: Iterable[str]) -> str:
    names = sorted(set(tools))
    return f" of {listed(names)}" if names else ""


def _counted_rules(connection: DuckDBPyConnection, scope: str) -> str:
    rows = connection.execute(
        f"""select counted_tools, share_of_findings from {with_shares(connection, "smell_rates")}
            where dimension = 'all' and scope = ? and vs is not null""",
        [scope],
    ).fetchall()
    tools = _of_tools(tool for names, _ in rows if names for tool in names.split(", "))
    rules = f"the classified rules{tools}" if scope == "classified" else f"every reported rule{tools}"
    shares = _share_range(share for _, share in rows)
    return f"{rules} ({shares} of a subject's compared findings)" if shares else rules


def patch_tools(connection: DuckDBPyConnection) -> str:
    found = connection.execute("select unnest(tools) from dim_subjects where is_patch and not is_excluded")
    return _of_tools(tool for (tool,) in found.fetchall())


def _counted_patch_rules(connection: DuckDBPyConnection) -> str:
    rules = f"every reported rule{patch_tools(connection)}"
    rows = records(connection, our_query("patch_summary").sql)
    shares = _share_range(row["share_of_findings"] for row in rows)
    return f"{rules}, in source files ({shares} of a subject's new findings)" if shares else rules


def headline_scope(connection: DuckDBPyConnection) -> str:
    """The taxonomy's rules, unless none of them has a finding."""
    classified = "from smell_rates where dimension = 'all' and scope = 'classified' and vs > 0"
    return "classified" if first_column(connection, classified) else "reported"


def outline_of(connection: DuckDBPyConnection) -> Outline:
    column = partial(first_column, connection)
    subjects = column(
        """select subject from smell_rates
           where dimension = 'all' and scope = 'reported' and subject is distinct from baseline order by 1"""
    )
    models = column("select subject from dim_subjects where role = 'model'")
    patches = patch_subjects(connection)
    scope = headline_scope(connection)
    return Outline(
        baseline=next(iter(column("select subject from dim_subjects where role = 'baseline'")), None),
        subjects=subjects,
        has_average=len({*models} & {*subjects}) > 1,
        repairs=sorted({*column("select subject from repair_funnel")} - {*patches}),
        patches=patches,
        scope=scope,
        rules=_counted_rules(connection, scope),
        patch_rules=_counted_patch_rules(connection) if patches else "",
        dimensions=column(
            """select dimension from smell_rates
               where dimension not in ('all', 'correctness') and bin_number is null and n_tasks > 0
               group by dimension having count(distinct scenario) > 1
               order by dimension != 'topic', dimension != 'language', count(distinct scenario), dimension"""
        ),
    )
