"""Makes a study whose responses the installed lintlake paid for, some of them failures, and packs it.

To pin a release, run this in tests/ on it:
python -m contract.store_responses contract/responses-COMMIT.tar.xz
"""

import sys
import tarfile
import tempfile
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path

from model_server import ANSWER, Handler, Reply, chat

from support import lintlake, write

SETTINGS = """analyze.tools = "ruff"
[generate]
openai = {{ model = "m", base_url = "{url}", max_tokens = 100, temperature = 1, seed = 7, system = "Hi." }}
anthropic = {{ model = "m", base_url = "{url}", provider = "anthropic", options.top_k = 5 }}
gemini = {{ model = "m", base_url = "{url}", provider = "gemini" }}
[subjects.mended]
repairs = "written"
target_rules = "F401"
repair_with = {{ rounds = 2, model = {{ model = "mender", base_url = "{url}" }} }}
"""
FILES = {
    "tasks.jsonl": [{"task_id": name, "prompt": f"Solve {name}."} for name in "ab"],
    "subjects/written/code/a/m.py": "import os\nimport re\nprint(1)\n",
    "subjects/written/code/b/m.py": "import os\nprint(2)\n",
}


def make(study):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.text, server.is_cut, server.wait = [], ANSWER, False, 0
        threading.Thread(target=server.serve_forever, daemon=True).start()
        write(study, {"study.toml": SETTINGS.format(url=f"http://127.0.0.1:{server.server_port}"), **FILES})
        # By subject and task: anthropic's, then gemini's, then openai's.
        server.statuses = [200, 200, 200, Reply({"candidates": [{"finishReason": "OTHER"}]})]
        server.statuses += [200, chat("def", "insufficient_system_resource")]
        lintlake("generate", study, "--jobs", 1)
        # Task a is half mended in the first round, and its second request fails.
        mended = ("import re\nprint(1)", "print(2)")
        server.statuses = [*(chat(f"```python\n{code}\n```", "stop") for code in mended), chat("", "error")]
        lintlake("repair", study, "--jobs", 1)
        server.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, tarfile.open(sys.argv[1], "w:xz") as archive:
        make(Path(folder))
        archive.add(folder, "study", filter=lambda member: None if member.name.endswith(".lock") else member)
