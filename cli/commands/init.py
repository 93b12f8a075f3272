from pathlib import Path

from lintlake.cli import options
from lintlake.ingest.errors import InputError


def init(study: options.Study) -> None:
    """Start a study folder, with a commented study.toml."""
    settings = study / "study.toml"
    if settings.exists():
        raise InputError(settings, "it already exists", "Edit it, or choose another folder.")
    study.mkdir(parents=True, exist_ok=True)
    settings.write_bytes((Path(__file__).parents[1] / "templates" / "study.toml").read_bytes())
    (study / "subjects").mkdir(exist_ok=True)
    print(
        f"""Wrote {settings}. Add your files, or describe where they are in it:

  tasks.csv                      task_id, then any scenario columns (optional)
  subjects/NAME/code/TASK/...    a subject's code; or subjects/NAME/samples.jsonl
  subjects/NAME/reports/...      analyser reports and test results

A subject called `reference` is the baseline. Then run: lintlake build {study}"""
    )
