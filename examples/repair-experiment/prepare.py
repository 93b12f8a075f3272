"""Starts the study from a seeded sample of LeetCode solutions: python prepare.py SAMPLES STUDY [SIZE]"""

import json
import random
import shutil
import sys
from pathlib import Path

# LeetCode supplies this import. Without it few solutions compile, and SonarJava knows no collection's type.
IMPORT = "import java.util.*;\n"


def prepare(samples: Path, study: Path, size: int = 700) -> None:
    records = [json.loads(line) for line in samples.read_bytes().splitlines()]
    shutil.copytree(Path(__file__).parent, study, ignore=shutil.ignore_patterns("*.py", "*.md", "__*"))
    subject = study / "subjects" / "chatgpt"
    subject.mkdir(parents=True)
    with (subject / "samples.jsonl").open("w", encoding="utf-8") as written:
        for record in random.Random(0).sample(records, min(size, len(records))):
            code = record["code"]
            code = IMPORT + code if code.strip() and IMPORT not in code else code
            kept = {"task_id": record["task_id"], "file": record["file"], "code": code}
            print(json.dumps(kept), file=written)


if __name__ == "__main__":
    prepare(Path(sys.argv[1]), Path(sys.argv[2]), *map(int, sys.argv[3:]))
