"""A sandbox together with a study's limits."""

import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lintlake.runners.files import write_files
from lintlake.runners.testing import outcomes
from lintlake.runners.testing.sandbox import Sandbox
from lintlake.runners.testing.supervisor import Execution, supervise
from lintlake.study.execution_settings import Testing

_START_SECONDS = 60
_COMPILER_MB, _COMPILER_OUTPUT_MB = 2048, 16


def new_folder(scratch: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=scratch))


def installation_of(program: str) -> Path:
    """What a sandbox must show of a tool. The folder above any other `bin` may be the user's home."""
    path = Path(program).resolve()
    top = path.parent.parent
    return top if any((top / sign).is_dir() for sign in ("conda-meta", "lib/gcc")) else Path(program)


@dataclass(frozen=True)
class Confinement:
    sandbox: Sandbox
    limits: Testing

    def launch(
        self,
        command: Sequence[str],
        *,
        scratch: Path,
        readable: Iterable[Path],
        data: Mapping[str, bytes] | None = None,
        variables: Mapping[str, str] | None = None,
        given: bytes | None = None,
        runtime_mb: int = 0,
    ) -> Execution:
        """Each launch starts in a new folder, which holds only the tests' data."""
        folder, limits = new_folder(scratch), self.limits
        write_files(folder, data or {})
        return supervise(
            self.sandbox.command(
                command,
                readable=readable,
                writable=folder if data else None,
                memory_mb=limits.memory_mb + runtime_mb,
            ),
            folder=folder,
            environment={**self.sandbox.environment(folder), **(variables or {})},
            seconds=limits.seconds,
            start_seconds=_START_SECONDS if given is None else 0,
            output_bytes=int(limits.output_mb * 2**20),
            memory_bytes=(limits.memory_mb + runtime_mb) * 2**20,
            given=given,
        )

    def for_compilers(self) -> "Confinement":
        limits = {
            "seconds": self.limits.compile_seconds,
            "memory_mb": max(self.limits.memory_mb, _COMPILER_MB),
            "output_mb": max(self.limits.output_mb, _COMPILER_OUTPUT_MB),
        }
        return Confinement(self.sandbox, self.limits.model_copy(update=limits))

    def run_in(
        self,
        folder: Path,
        command: Sequence[str],
        readable: Iterable[Path],
        variables: Mapping[str, str] | None = None,
        given: bytes | None = None,
    ) -> Execution:
        """What it writes in the folder stays. Unless input is `given`, its errors are part of its output."""
        limits = self.limits
        return supervise(
            self.sandbox.command(command, readable=readable, writable=folder, memory_mb=limits.memory_mb),
            folder=folder,
            environment={**self.sandbox.environment(folder), **(variables or {})},
            seconds=limits.seconds,
            output_bytes=int(limits.output_mb * 2**20),
            memory_bytes=limits.memory_mb * 2**20,
            given=given or b"",
            merges_errors=given is None,
        )

    @staticmethod
    def collect(
        launch: Callable[[list[str]], Execution],
        folder: Path,
        harness: list[str],
        arguments: list[str],
        left_out: Sequence[str] = (),
    ) -> list[outcomes.Result]:
        """For a harness whose first argument is a file of finished tests, kept in a readable folder."""

        def resume(finished: list[str]) -> Execution:
            write_files(folder, {"finished.txt": "".join(f"{name}\n" for name in (*left_out, *finished))})
            return launch([*harness, str(folder / "finished.txt"), *arguments])

        return outcomes.collect(resume)
