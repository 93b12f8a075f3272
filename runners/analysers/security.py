"""Bandit and Semgrep."""

from pathlib import Path

import yaml

from lintlake.analysis.languages.registry import LANGUAGES, language_named
from lintlake.ingest.reports.records import Report
from lintlake.runners.analysers.converting import REPORT, ConvertingAnalyser
from lintlake.runners.analysers.source_tree import SourceTree
from lintlake.runners.tools import launchers
from lintlake.runners.tools.catalogue import CATALOGUE
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.security import BANDIT, SEMGREP
from lintlake.study.errors import InputError
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.source import Source

_FOR_ANY_TEXT = {"generic", "regex", "none"}
_SEMGREPS_NAMES = {"python2": "py", "python3": "py"}


class Bandit(ConvertingAnalyser):
    tool, notices_broken_code, judges_files_alone = BANDIT, True, True

    def __init__(self, workspace: Workspace, tool: Descriptor) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_program(workspace.tools, self.name)
        self.version = self._launcher.version
        named = self.settings.rules.bandit
        self._rule_file = workspace.file(named, "analyze.rules.bandit") if named else None

    def options(self) -> list[object]:
        return [self._rule_file and self._rule_file.read_bytes()]

    def reports_on(self, tree: SourceTree, files: list[str]) -> list[Report]:
        # By default it skips every path that has `CVS` or `.git` anywhere in it.
        options = ["--exit-zero", "--exclude=", "--format=json", f"--output={REPORT}"]
        if self._rule_file:
            options.append(f"--configfile={self._rule_file}")
        return self.reports_of(tree, [*self._launcher.command, *options, *files])


class Semgrep(ConvertingAnalyser):
    """With the study's own rules alone: it is given files, and never a name in Semgrep's registry."""

    tool, batch, judges_files_alone = SEMGREP, 500, True

    def __init__(self, workspace: Workspace, tool: Descriptor) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_program(workspace.tools, self.name)
        self.version = self._launcher.version
        self._rule_files = _rule_files(workspace)

    @classmethod
    def languages_in(cls, workspace: Workspace) -> tuple[str, ...]:
        """Code in a language for which there is no rule would look clean."""
        labels = {label for file in _rule_files(workspace) for _, own in _rules(file) for label in own}
        if labels & _FOR_ANY_TEXT:
            return tuple(LANGUAGES)
        named = (language_named(_SEMGREPS_NAMES.get(label, label)) for label in labels)
        return tuple(sorted(set(filter(None, named))))

    def options(self) -> list[object]:
        return [file.read_bytes() for file in self._rule_files]

    def enabled_rules(self) -> list[str]:
        return [rule for file in self._rule_files for rule, _ in _rules(file)]

    def variables(self, tree: SourceTree) -> dict[str, str]:
        """With settings of its own, it is logged in to no account."""
        own = {"SEMGREP_SETTINGS_FILE": str(tree.root / "settings.yml"), "SEMGREP_APP_TOKEN": ""}
        return super().variables(tree) | CATALOGUE[self.name].variables | own

    def reports_on(self, tree: SourceTree, files: list[str]) -> list[Report]:
        (tree.root / ".semgrepignore").touch()  # without one, it skips tests and much else
        options = ["--metrics=off", "--disable-version-check", "--oss-only", "--no-git-ignore", "--jobs=1"]
        # A rule's id would otherwise start with the path of its file. The time limit is lintlake's.
        options += ["--no-rewrite-rule-ids", "--max-target-bytes=0", "--timeout=0"]
        options += [f"--config={file}" for file in self._rule_files]
        command = [*self._launcher.command, "scan", *options, "--json", f"--output={REPORT}", *files]
        return self.reports_of(tree, command)


def _rule_files(workspace: Workspace) -> list[Path]:
    files = []
    for name in workspace.settings.analyze.rules.semgrep:
        place = workspace.file(name, "analyze.rules.semgrep")
        files += sorted(filter(_may_hold_rules, place.rglob("*"))) if place.is_dir() else [place]
    if not files:
        raise InputError(
            workspace.root / SETTINGS_FILE,
            "Semgrep has no rules of its own, and analyze.rules.semgrep gives it none",
            'Name a YAML file of rules, or a folder of them: [analyze] rules.semgrep = "rules"',
        )
    return files


def _may_hold_rules(path: Path) -> bool:
    """A folder of rules also holds their tests, and its own settings."""
    is_yaml = path.is_file() and path.suffix in (".yml", ".yaml") and ".test" not in path.suffixes
    return is_yaml and any(line.startswith("rules:") for line in Source(path).text.splitlines())


def _rules(file: Path) -> list[tuple[str, list[str]]]:
    """Each rule's id and languages."""
    source, loader = Source(file), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        rules = yaml.load(source.text, loader)["rules"]
        return [(str(rule["id"]), [label.lower() for label in rule["languages"]]) for rule in rules]
    except (yaml.YAMLError, LookupError, TypeError, AttributeError) as cause:
        raise source.error(
            "it is not a file of Semgrep's rules",
            "Write YAML with a list of `rules`, each with an `id` and a list of `languages`.",
        ) from cause
