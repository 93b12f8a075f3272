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


def new_folder(scratch: Path) -> Path:
    return Path(tempfile.mkdtemp(dir=scratch))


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
