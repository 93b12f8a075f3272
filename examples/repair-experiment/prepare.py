"""Starts the study from a samples.jsonl of LeetCode solutions: python prepare.py SAMPLES STUDY"""

import json
import shutil
import sys
from pathlib import Path

# LeetCode supplies this import. Without it few solutions compile, and SonarJava knows no collection's type.
IMPORT = "import java.util.*;\n"


def prepare(samples: Path, study: Path) -> None:
    shutil.copytree(Path(__file__).parent, study, ignore=shutil.ignore_patterns("*.py"))
    subject = study / "subjects" / "chatgpt"
    subject.mkdir(parents=True)
    with samples.open(encoding="utf-8") as given, (subject / "samples.jsonl").open("w") as written:
        for record in map(json.loads, given):
            code = record["code"]
            code = IMPORT + code if code.strip() and IMPORT not in code else code
            print(
                json.dumps({"task_id": record["task_id"], "file": record["file"], "code": code}), file=written
            )


if __name__ == "__main__":
    prepare(*map(Path, sys.argv[1:]))
