"""Checks TypeScript solutions with tsc, and tests the JavaScript that it writes."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from lintlake.runners.testing.javascript import JavaScriptToolchain, NotCompilingError, Sources, Test
from lintlake.runners.testing.toolchain import CannotCompileError, Setting
from lintlake.runners.tools import launchers

_OPTIONS = (
    *("--target", "esnext", "--module", "commonjs", "--esModuleInterop", "--strict", "false"),
    *("--skipLibCheck", "--pretty", "false", "--rootDir", "code", "--outDir", "out"),
)
_ERROR = re.compile(r"^(.*?)error TS\d+: .*", re.MULTILINE)
# The types of a package, of Node or of a framework are not installed. The run shows what is really absent.
_LACKS_TYPES = re.compile(
    r"TS2307: Cannot find module '[^.]|Do you need to install type def|namespace 'NodeJS'"
)
_REQUIRES_FILE = re.compile(r"""\brequire\s*\(\s*["']\.""")
_BORDER = '"lintlake: the tests begin";'


class TypeScriptToolchain(JavaScriptToolchain):
    compiler, language = "tsc", "typescript"

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        tools = setting.workspace.tools
        script, *self._arguments = tools.program("typescript")
        self._tsc = Path(script).resolve()
        self._readable.append(
            self._tsc.parent.parent if self._tsc.parent.parent.name == "typescript" else self._tsc
        )
        self.version = launchers.from_program(tools, "typescript").version
        self.configuration = (self.configuration, self.version.split(".")[:2])

    def _check(self, sources: Sources, scratch: Path) -> str | None:
        try:
            self._translate(sources.files, ["--noEmit", *_paths(sources.files)], scratch)
        except NotCompilingError as error:
            return str(error)
        return None

    def _as_javascript(self, test: Test, name: str, scratch: Path) -> Test:
        """As one file, since the tests' types must fit the solution's."""
        entry = PurePosixPath(name).with_suffix(".lintlake.ts")
        files = {**test.files, str(entry): f"{test.solution}\n;{_BORDER}\n{test.text}"}
        translated = self._translate(files, _paths([str(entry)]), scratch)
        solution, _, text = translated.pop(str(entry.with_suffix(".js"))).partition(_BORDER)
        if _REQUIRES_FILE.search("".join(files.values())):  # tsc follows no `require`
            translated |= self._translate(test.files, ["--noCheck", *_paths(test.files)], scratch)
        return Test(translated, solution, text)

    def _translate(self, files: Mapping[str, str], arguments: list[str], scratch: Path) -> dict[str, str]:
        folder = self._lay_out(files, scratch).parent
        command = [*self._node, str(self._tsc), *self._arguments, *_OPTIONS, *arguments]
        ended = self._compile_confined(command, folder, self._readable)
        errors = list(_ERROR.finditer(ended.text))
        if ended.status and not any(error[1] for error in errors):
            raise CannotCompileError(f"tsc failed: {ended.text[-300:]}")
        for error in errors:
            if not _LACKS_TYPES.search(error[0]):
                raise NotCompilingError(error[0].removeprefix("code/").replace(".lintlake", ""))
        written = (path for path in (folder / "out").rglob("*") if path.is_file())
        return {path.relative_to(folder / "out").as_posix(): path.read_text("utf-8") for path in written}


def _paths(names: Iterable[str]) -> list[str]:
    return [f"code/{name}" for name in names]
