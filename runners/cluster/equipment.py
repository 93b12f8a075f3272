"""The tools that a study uses, as this machine has them. Results from unlike machines must not be mixed."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

from lintlake.analysis.languages.registry import language_of
from lintlake.runners import experiment
from lintlake.runners.analysers.choice import Scanners, chosen_tools
from lintlake.runners.files import scratch_folder
from lintlake.runners.records import digest
from lintlake.runners.repair import stage as repairing
from lintlake.runners.testing.run import TestRun
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace
from lintlake.study.solutions import Solution


class Found(NamedTuple):
    version: str  # for people
    configuration: str  # what is compared: a JDK's patch level, for one, changes no result


_NONE = Found("none", "")
Equipment = dict[str, Found]


def equipment(workspace: Workspace, known: Equipment, *, unsandboxed: bool) -> Equipment:
    """Asking a tool takes time, so what is `known` from an earlier stage is not asked again."""
    found = dict(known)
    for name, probe in _probes(workspace, unsandboxed):
        if name not in found:
            try:
                found[name] = probe()
            except MissingToolError:
                found[name] = _NONE
    return found


def differences(own: Equipment, expected: Equipment) -> list[str]:
    said = []
    for name, wanted in expected.items():
        found = own.get(name, _NONE)
        if found.version != wanted.version and found.configuration != wanted.configuration:
            said.append(f"{name} is {found.version} there, and {wanted.version} here")
        elif found.configuration != wanted.configuration:
            said.append(f"{name} has other rules or libraries there")
    return said


def sandbox(workspace: Workspace, *, unsandboxed: bool) -> Found:
    """Raises LintlakeError if there is none, and there must be one."""
    with _test_run(workspace, unsandboxed) as run:
        return Found("bubblewrap", "bubblewrap") if run.confinement.sandbox.program else _NONE


def _probes(workspace: Workspace, unsandboxed: bool) -> Iterator[tuple[str, Callable[[], Found]]]:
    if experiment.asks_for_analysis(workspace):
        for tool in chosen_tools(workspace):
            yield tool, partial(_analyser, workspace, tool)
    for subject in repairing.repairs(workspace):
        yield f"the repair tool of {subject}", partial(_repairer, workspace, subject)
    is_tested = experiment.asks_for_tests(workspace)
    if is_tested and unsandboxed:  # else each worker must have one, and the client need not
        yield "the sandbox", partial(sandbox, workspace, unsandboxed=True)
    if is_tested or experiment.needs_javac(workspace):
        for subject in workspace.subjects:
            for solution in workspace.all_solutions(subject):
                if languages := {language_of(file.name) for file in solution.answer.files}:
                    name = f"the toolchain for {' and '.join(sorted(filter(None, languages)))}"
                    yield name, partial(_toolchain, workspace, solution)


def _analyser(workspace: Workspace, tool: str) -> Found:
    analyser = Scanners(workspace).of(tool).analyser
    return Found(analyser.version, analyser.configuration)


def _repairer(workspace: Workspace, subject: str) -> Found:
    repairer = repairing.repairer_of(workspace, subject)
    # A model's options are its analysers', which depend on the solutions so far, and are compared apart.
    options = [] if repairer.settings.model else repairer.options()
    return Found(repairer.label, digest(repairer.label, options))


def _toolchain(workspace: Workspace, solution: Solution) -> Found:
    with _test_run(workspace, unsandboxed=True) as run:
        if toolchain := run.toolchain_of(solution):
            return Found(f"{toolchain.compiler} {toolchain.version}", digest(toolchain.configuration))
    return _NONE


@contextmanager
def _test_run(workspace: Workspace, unsandboxed: bool) -> Iterator[TestRun]:
    with scratch_folder() as scratch, closing(TestRun(workspace, scratch, unsandboxed=unsandboxed)) as run:
        yield run
