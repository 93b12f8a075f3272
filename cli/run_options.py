"""What the commands that run tools share: which part of a study they work on, and how they report."""

import os
import re
import signal
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from lintlake.runners.workspace import Work, Workspace

Subjects = Annotated[
    list[str] | None, typer.Option("--subject", "-s", metavar="NAME", help="Only this subject. Repeatable.")
]
Limit = Annotated[int | None, typer.Option("--limit", min=1, metavar="N", help="Only the first N tasks.")]
Shard = Annotated[
    str | None, typer.Option("--shard", metavar="K/N", help="Only the Kth of N parts of the tasks, from 1.")
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", min=1, metavar="N", help="How much to run at once. [default: the CPUs, to 8]"
    ),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what is done and what is to do; do nothing.")]
NoReuse = Annotated[
    bool, typer.Option("--no-reuse", help="Give identical code results of its own, as flaky tests need.")
]


def open_workspace(
    study: Path,
    subjects: list[str] | None,
    limit: int | None,
    shard: str | None,
    jobs: int | None,
    *,
    reuse: bool = True,
) -> "Workspace":
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", shard or "1/1")
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise typer.BadParameter("write it as K/N, with K from 1 to N, as in 2/8", param_hint="--shard")
    from lintlake.runners.workspace import Selection, Workspace

    # A scheduler ends a job with SIGTERM. As after Ctrl-C, no tool or scratch folder may outlive it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A cluster's scheduler grants only some of the machine's CPUs.
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    part = int(found[1]), int(found[2])
    return Workspace(study, Selection(tuple(subjects or ()), limit, part, jobs or min(cpus, 8), reuse))


def print_work(lines: "Iterable[Work]", *, is_plan: bool = False) -> None:
    for work in lines:
        parts = [f"{work.new:,} {'to do' if is_plan else 'done'}"]
        if work.failed:
            parts.append(
                f"{work.failed:,} of them {'without a verdict' if work.stage == 'test' else 'failed'}"
            )
        if work.done:
            parts.append(f"{work.done:,} done before")
        if work.paid_calls:
            parts.append(f"{work.paid_calls:,} paid {'call' if work.paid_calls == 1 else 'calls'}")
        print(f"{work.stage} {work.subject} with {work.what}: {', '.join(parts)}", flush=True)
        if work.reused:
            print(f"  {work.reused:,} reused from identical code")
        for note in work.notes:
            print(f"  {note}")
