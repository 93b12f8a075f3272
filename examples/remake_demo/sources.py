"""Lays out a subject's solutions as code/TASK/ClassName.java, which is what the tools read."""

import json
import re
import shutil
from pathlib import Path

FENCE = re.compile(r"^```java\n(.*?)(?:^```$|\Z)", re.MULTILINE | re.DOTALL)
PUBLIC_CLASS = re.compile(r"^public (?:final )?class (\w+)", re.MULTILINE)


def fenced_code(response: str) -> str:
    """The Java fence's text, up to the end if it is never closed; empty without one."""
    match = FENCE.search(response)
    return match[1].removesuffix("\n") + "\n" if match else ""


def lay_out(subject: Path, folder: Path) -> None:
    if (subject / "code").is_dir():
        shutil.copytree(subject / "code", folder / "code")
        return
    for line in (subject / "samples.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        code = record["code"] if "code" in record else fenced_code(record["response"])
        if not code:
            continue
        name = PUBLIC_CLASS.search(code)
        if name is None:
            raise ValueError(f"{subject.name}, {record['task_id']}: the code has no public class")
        path = folder / "code" / record["task_id"] / f"{name[1]}.java"
        path.parent.mkdir(parents=True)
        path.write_text(code, encoding="utf-8", newline="\n")
