"""Ruff and Pylint."""

import re
from typing import Any

from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser, written
from lintlake.runners.analysers.default_rules import default_rules
from lintlake.runners.analysers.source_tree import Locate, SourceTree, Target
from lintlake.runners.files import scratch_folder
from lintlake.runners.processes import run
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.pylint import PYLINT
from lintlake.study.analysers.ruff import RUFF
from lintlake.study.errors import LintlakeError


class _PythonLinter(Analyser):
    suffix = "json"

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_program(workspace.tools, self.name)
        self.version = self._launcher.version
        named = getattr(self.settings.rules, self.name)
        self._rule_file = workspace.file(named, f"analyze.rules.{self.name}") if named else None
        self._rules = ",".join(default_rules(workspace, self.name))

    def options(self) -> list[object]:
        return [self._rule_file.read_bytes() if self._rule_file else self._rules]

    def _ask(self, *arguments: str) -> str:
        with scratch_folder() as scratch:
            (scratch / "empty.py").touch()
            done = run([*self._launcher.command, *arguments, "empty.py"], scratch)
        if done.status != 0:
            raise LintlakeError(f"{self.name} cannot load its rules: {done.complaint}\nMend them.")
        return done.output


class Ruff(_PythonLinter):
    tool, batch, judges_files_alone = RUFF, 5000, True

    @property
    def _check(self) -> list[str]:
        # Ruff's rules about white space, and some about size, are still in preview.
        ours = ["--isolated", "--preview", f"--select={self._rules}"]
        rules = [f"--config={self._rule_file}"] if self._rule_file else ours
        return ["check", *rules, "--no-cache", "--no-fix", "--no-fix-only", "--no-force-exclude"]

    def enabled_rules(self) -> list[str] | None:
        shown = re.search(r"rules\.enabled = \[(.*?)]", self._ask(*self._check, "--show-settings"), re.DOTALL)
        return re.findall(r"\((\w+)\)", shown[1]) if shown else None

    def run(self, tree: SourceTree) -> str:
        options = ["--exit-zero", "--output-format=json", "--output-file=ruff.out"]
        self.call(tree, [*self._launcher.command, *self._check, *options, f"@{tree.listing([*tree.places])}"])
        return written(tree.root / "ruff.out")

    def rewrite(self, report: str, locate: Locate) -> str:
        kept: list[dict[str, Any]] = [
            {key: value for key, value in found.items() if key not in ("fix", "url")}
            | {"filename": place.path}
            for found in formats.read_json(report)
            if (place := locate(found["filename"]))
        ]
        return formats.json_text(sorted(kept, key=lambda found: found["filename"])) + "\n"


class Pylint(_PythonLinter):
    """Pylint knows a module by its name, so each solution's gets a name of its own."""

    tool, batch = PYLINT, 300
    _USAGE_ERROR = 32
    _ABOUT_OPTIONS = "E0011,E0013,E0014,E0015,R0022,W0012"  # `--disable=all` leaves these on
    # Pylint puts the code's folder first on Python's path, where a module could stand in for one of its own.
    _IMPORT_NOTHING_OF_THEIRS = (
        "import sys; from importlib.machinery import PathFinder as P; "
        "P.find_spec = staticmethod(lambda name, path=None, target=None, find=P.find_spec, own=sys.path[:]: "
        "find(name, own if path is None else path, target))"
    )
    _UNIQUE = re.compile(r"_lintlake_s\d+")

    @property
    def _configured(self) -> list[str]:
        if self._rule_file:
            return [f"--rcfile={self._rule_file}"]
        plugins = "pylint.extensions.mccabe,pylint.extensions.magic_value"
        rules = ["--disable=all", f"--disable={self._ABOUT_OPTIONS}", f"--enable={self._rules}"]
        return ["--rcfile=", f"--load-plugins={plugins}", *rules]

    def enabled_rules(self) -> list[str]:
        enabled = self._ask(*self._configured, "--list-msgs-enabled").partition("Disabled messages")[0]
        return [rule for rule in re.findall(r"\(([CRWEI]\d{4})\)", enabled) if rule != "E0001"]

    def must_run_alone(self, target: Target) -> bool:
        is_one_file = len(target.files) == 1 and not target.project
        return not (is_one_file and re.fullmatch(r"[^\W_][^/.]*\.py", next(iter(target.files))))

    def place(self, tree: SourceTree, target: Target) -> None:
        if self.must_run_alone(target):
            tree.add(target)
        else:
            tree.add(target, rename=lambda folder, name: f"{name[:-3]}_lintlake_{folder}.py")

    def run(self, tree: SourceTree) -> str:
        options = ["--jobs=1", "--persistent=n", "--output-format=json", "--output=pylint.out"]
        options += ["--ignore=", "--ignore-patterns=^$", "--ignore-paths=^$", "--enable=F,E0001"]
        options.append(f"--init-hook={self._IMPORT_NOTHING_OF_THEIRS}")
        # These two compare the modules that it is given, here other solutions or part of a project.
        if len(tree.targets) > 1 or any(target.is_whole for target in tree.targets.values()):
            options.append("--disable=duplicate-code,cyclic-import")
        command = [*self._launcher.command, *self._configured, *options, *tree.places]
        self.call(tree, command, range(self._USAGE_ERROR))
        found: list[dict[str, Any]] = formats.read_json(written(tree.root / "pylint.out"))
        # Complaints about its own settings have a path that is no solution's.
        own = [one for one in found if tree.relative(one["path"]) in tree.places]
        for one in own:
            one.update(
                module=self._UNIQUE.sub("", one["module"]), message=self._UNIQUE.sub("", one["message"])
            )
        return formats.json_text(own)

    def rewrite(self, report: str, locate: Locate) -> str:
        kept: list[dict[str, Any]] = [
            one | {"path": place.path} for one in formats.read_json(report) if (place := locate(one["path"]))
        ]
        return formats.json_text(sorted(kept, key=lambda found: found["path"])) + "\n"
