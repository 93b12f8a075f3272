"""What ingest is measured beside: ElementTree into a pandas frame.

python benchmarks/usual_script.py REPORT_OR_FOLDER [--one-frame]

Over a folder it is a loop that makes a frame of each report, or with --one-frame only one at the end.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd


def rows(report: Path) -> list[dict[str, object]]:
    root = ElementTree.parse(report).getroot()
    if root.tag == "checkstyle":
        return [
            {
                "file": file.get("name"),
                "rule": error.attrib["source"].rpartition(".")[2],
                "line": int(error.attrib["line"]),
                "column": int(error.get("column", 0)),
                "severity": error.get("severity"),
                "message": error.get("message"),
            }
            for file in root
            for error in file
        ]
    return [
        {
            "file": file.get("name"),
            "rule": violation.get("rule"),
            "line": int(violation.attrib["beginline"]),
            "column": int(violation.attrib["begincolumn"]),
            "end_line": int(violation.attrib["endline"]),
            "end_column": int(violation.attrib["endcolumn"]),
            "severity": violation.get("priority"),
            "class": violation.get("class"),
            "method": violation.get("method"),
            "message": (violation.text or "").strip(),
        }
        for file in root
        for violation in file
    ]


if __name__ == "__main__":
    place = Path(sys.argv[1])
    reports = sorted(place.rglob("*.xml")) if place.is_dir() else [place]
    if "--one-frame" in sys.argv:
        frame = pd.DataFrame([row for report in reports for row in rows(report)])
    else:
        frame = pd.concat([pd.DataFrame(rows(report)) for report in reports])
    print(len(frame), "findings")
