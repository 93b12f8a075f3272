"""ESLint, for JavaScript and TypeScript."""

import json
from importlib.resources import files as package_files
from pathlib import Path

from lintlake.ingest.reports.records import Report
from lintlake.runners.analysers.converting import REPORT, ConvertingAnalyser
from lintlake.runners.analysers.default_rules import default_rules
from lintlake.runners.analysers.source_tree import SourceTree
from lintlake.runners.tools import launchers
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.analysers.eslint import ESLINT
from lintlake.study.errors import InputError

_MODULES = ("eslint", "typescript-eslint", "typescript", "globals")  # what our configuration loads
_PLUGIN = "@typescript-eslint/"


class Eslint(ConvertingAnalyser):
    tool, notices_broken_code = ESLINT, True

    def __init__(self, workspace: Workspace, tool: Descriptor) -> None:
        super().__init__(workspace, tool)
        self._launcher = launchers.from_program(workspace.tools, self.name)
        self.version = self._launcher.version
        named = self.settings.rules.eslint
        self._rule_file = workspace.file(named, "analyze.rules.eslint") if named else None
        if self._rule_file and _is_eslintrc(self._rule_file):
            raise InputError(
                self._rule_file,
                "ESLint reads only a flat configuration, which is a script, and no longer an eslintrc",
                "Convert it with `npx @eslint/migrate-config`, and name the result as analyze.rules.eslint.",
            )
        self.judges_files_alone = not named  # a plug-in may follow imports
        self._modules = {} if named else {name: self._module(name) for name in _MODULES}
        # A taxonomy may also classify the rules of plug-ins that are not installed.
        rules = default_rules(workspace, self.name)
        self._rules = [rule for rule in rules if "/" not in rule.removeprefix(_PLUGIN)]
        self._ours = (
            package_files("lintlake.runners.analysers.rulesets").joinpath("eslint.js").read_text("utf-8")
        )

    def _module(self, name: str) -> Path:
        for folder in self._launcher.place.resolve().parents:
            if (module := folder / "node_modules" / name).is_dir():
                return module
        raise MissingToolError(
            f"{self._launcher.place} has no `{name}` beside it. Run: lintlake tools install eslint"
        )

    def options(self) -> list[object]:
        if self._rule_file:
            return [self._rule_file.read_bytes()]
        manifests = (json.loads((folder / "package.json").read_bytes()) for folder in self._modules.values())
        return [self._ours, self._rules, [manifest["version"] for manifest in manifests]]

    def enabled_rules(self) -> list[str] | None:
        """A user's configuration is a program, and may give each file other rules."""
        return None if self._rule_file else self._rules

    def reports_on(self, tree: SourceTree, files: list[str]) -> list[Report]:
        # With a configuration named, it looks for none among the files. Their comments configure nothing.
        options = [f"--config={self._rule_file or self._write_ours(tree, files)}", "--no-inline-config"]
        command = [*self._launcher.command, *options, "--format=json", f"--output-file={REPORT}", *files]
        return self.reports_of(tree, command, ok=(0, 1))

    def _write_ours(self, tree: SourceTree, files: list[str]) -> Path:
        given = {"eslint": str(self._modules["eslint"]), "rules": self._rules, "files": files}
        path = tree.root / "eslint.config.cjs"
        path.write_bytes(f"const given = {json.dumps(given)};\n{self._ours}".encode())
        return path


def _is_eslintrc(path: Path) -> bool:
    return path.name.startswith(".eslintrc") or path.suffix in (".json", ".yaml", ".yml")
