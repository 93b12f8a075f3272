"""The ids of rules that a tool also calls by name. `python -m lintlake.study.analysers.rule_names` adds
those of the installed Ruff and Pylint to `rule_names.csv`, and keeps the other rows."""

import csv
import json
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

_TABLE = Path(__file__).with_suffix(".csv")


@cache
def ids_by_name(tool: str) -> dict[str, str]:
    """A rule that has no id stands for itself."""
    with _TABLE.open(encoding="utf-8", newline="") as table:
        return {row["name"]: row["id"] or row["name"] for row in csv.DictReader(table) if row["tool"] == tool}


def _installed() -> dict[str, dict[str, str]]:
    from pylint.lint import PyLinter

    names: dict[str, dict[str, str]] = defaultdict(dict)
    names["codeql"] = {}  # its rows come from GitHub's tables of queries, and are only kept
    listing = [sys.executable, "-m", "ruff", "rule", "--all", "--output-format=json"]
    for rule in json.loads(subprocess.check_output(listing)):
        names["ruff"][rule["name"]] = rule["code"] or rule["name"]
    linter = PyLinter()
    linter.load_default_plugins()
    for message in linter.msgs_store.messages:
        names["pylint"] |= {name: old_id for old_id, name in message.old_names}
        names["pylint"][message.symbol] = message.msgid
    return names


def _update() -> None:
    rows = [
        (tool, name, "" if rule_id == name else rule_id)
        for tool, names in sorted(_installed().items())
        for name, rule_id in sorted((ids_by_name(tool) | names).items())
    ]
    with _TABLE.open("w", encoding="utf-8", newline="") as table:
        csv.writer(table, lineterminator="\n").writerows([("tool", "name", "id"), *rows])


if __name__ == "__main__":
    _update()
