"""A change as one JSON object."""

import json

from lintlake.cli.comparing.judged_change import JudgedChange


def as_json(change: JudgedChange) -> str:
    listed = {
        name: [one._asdict() | {"fails_gate": one.fails_gate} for one in change.with_change(name)]
        for name in ("introduced", "fixed")
    }
    document = {
        "base": change.base,
        "head": change.head,
        "tools": {tool.name: tool.version for tool in change.tools},
        "fails_gate": change.fails_gate,
        **listed,
        "n_persisting": len(change.with_change("persisting")),
        "not_compared": [gap._asdict() for gap in change.gaps],
        "files": [file._asdict() for file in change.files],
    }
    return json.dumps(document, indent=2)
