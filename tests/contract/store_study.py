"""Makes a study with the installed lintlake, as its users would have it on disk, and packs it.

To pin a format, run this in tests/ on its release: python -m contract.store_study contract/format-N.tar.xz
"""

import sys
import tarfile
import tempfile
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

import duckdb
from model_server import Handler

from support import lintlake, write

SETTINGS = """[analyze]
tools = ["ruff"]
[test]
[exclude]
prompt_lines = true
[generate.asked]
model = "stand-in"
base_url = "{url}/v1"
max_tokens = 100
[subjects.tidied]
repairs = "asked"
repair_with = {{ command = "ruff check --isolated --no-cache --select F401 --fix --exit-zero" }}
"""
PROMPT = 'def one():\n    """Gives 1. \n    """\n'
ANSWER = "```python\nimport os\ndef one():\n    return 1\n```"
FILES = {
    "tasks.jsonl": [
        {
            "task_id": name,
            "topic": "numbers",
            "prompt": f"# Task {name}\n{PROMPT}",
            "test": "assert one() == 1",
        }
        for name in ("a", "b")
    ],
    "subjects/reference/samples.jsonl": [
        {"task_id": "a", "completion": "    return 1 \n"},
        {"task_id": "b", "completion": "    return 2\n"},
    ],
    "subjects/reference/code/c/Broken.java": "class Broken { Missing field; }\n",
    "models/my_model.sql": "select subject, count(*) as n from {{ ref('fct_solutions') }} group by subject\n",
    "queries/my_question.sql": "-- My notes\nselect * from my_notes order by task_id\n",
}
OWN_TABLES = """
create table my_notes as from (values ('a', 'read twice'), ('b', 'naïve')) as t (task_id, note);
create schema mine;
create view mine.noted as select subject, note from fct_solutions join my_notes using (task_id)"""


def make(study):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.statuses, server.text, server.is_cut, server.wait = [], [], ANSWER, False, 0
        threading.Thread(target=server.serve_forever, daemon=True).start()
        settings = SETTINGS.format(url=f"http://127.0.0.1:{server.server_port}")
        lintlake("run", write(study, {"study.toml": settings, **FILES}))
        server.shutdown()
    with duckdb.connect(study / "warehouse.duckdb") as connection:
        connection.execute(OWN_TABLES)


def unless_scratch(member):
    return None if "/." in member.name else member


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, tarfile.open(sys.argv[1], "w:xz") as archive:
        make(Path(folder))
        archive.add(folder, "study", filter=unless_scratch)
