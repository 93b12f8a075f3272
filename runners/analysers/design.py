"""CK and DesigniteJava. They relate classes to each other, so each solution is a project of its own."""

from lintlake.analysis.java_names import declared_types
from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import read_report
from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser, contents, written
from lintlake.runners.analysers.source_tree import CrashError, Locate, SourceTree, Target, folder_of
from lintlake.runners.drivers import driver
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.design import CK, DESIGNITE
from lintlake.study.errors import InputError

_WRAPPER_LINES = 2


class Ck(Analyser):
    tool, suffix, shows_failures = CK, "csv", False

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_jar(workspace.tools, "ck")
        self.version = self._launcher.version

    def run(self, tree: SourceTree) -> str:
        self.call(tree, [*driver(self._launcher, "CkEach"), tree.listing(list(tree.targets))])
        table: list[list[str]] = []
        for folder, target in tree.targets.items():
            if (failure := tree.root / f"{folder}.failure").exists():
                tree.failures[target] = written(failure)
            else:
                rows = formats.read_csv(written(tree.root / f"{folder}.csv"))
                table += rows[1:] if table else rows  # the header is kept once
        return formats.csv_text(table)

    def rewrite(self, report: str, locate: Locate) -> str:
        header, *rows = formats.read_csv(report)
        kept, loc = [], header.index("loc")
        for row in rows:
            if place := locate(row[0]):
                # The wrapper's row is all that there is to say of bare methods.
                if place.wrapped and row[1].rpartition(".")[2] == place.wrapped.class_name:
                    row[loc] = str(int(row[loc]) - _WRAPPER_LINES)
                kept.append([place.path, *row[1:]])
        return formats.csv_text([header, *sorted(kept)])


class Designite(Analyser):
    """Its smell tables become one, whose project is the solution's folder."""

    tool, suffix, batch, shows_failures = DESIGNITE, "csv", 50, False
    _HEADER = ("Project Name", "Package Name", "Type Name", "Method Name", "Code Smell")

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_jar(workspace.tools, "designite")
        self.version = self._launcher.version

    def options(self) -> list[object]:
        return [*contents([self._launcher.place])]

    def run(self, tree: SourceTree) -> str:
        rows: list[tuple[str | None, ...]] = [self._HEADER]
        for folder, target in tree.targets.items():
            try:
                reports = self._run_alone(tree, folder)
            except CrashError as crash:
                tree.failures[target] = str(crash)
                continue
            path = next(path for path in tree.places if path.startswith(f"{folder}/"))
            own_types = {declared for code in target.files.values() for declared in declared_types(code)}
            rows += [
                (path, found.package or "(default package)", found.type_name, found.method, found.rule)
                for report in reports
                for found in report.findings
                if found.method or found.type_name not in _wrappers(target)
                if not target.project or (found.package or "", found.type_name) in own_types
            ]
        return formats.csv_text(rows)

    def _run_alone(self, tree: SourceTree, folder: str) -> list[Report]:
        output = tree.root / f"{folder}-out"
        output.mkdir()
        self.call(tree, [*self._launcher.command, "-i", tree.root / folder, "-o", output])
        reports: list[Report] = []
        for table in sorted(output.glob("*.csv")):
            if table.stem.lower().endswith(("smells", "typemetrics")):
                try:
                    reports += read_report(table)
                except InputError as cause:
                    raise CrashError(f"{table.name}: {cause.cause}") from cause
        if not any(report.measures for report in reports):
            raise CrashError("DesigniteJava found no type in it")
        return reports

    def rewrite(self, report: str, locate: Locate) -> str:
        header, *rows = formats.read_csv(report)
        places = [locate(row[0]) for row in rows]
        kept = [[folder_of(p.path), *row[1:]] for p, row in zip(places, rows, strict=True) if p]
        return formats.csv_text([header, *sorted(kept)])


def _wrappers(target: Target) -> set[str]:
    return {wrapped.class_name for wrapped in target.wrapped.values()}
