import os
import shutil
from html import escape

import pytest

from lintlake.study.names import to_folder
from support import JAVA, checkstyle_xml, lintlake, write


@pytest.fixture(scope="session")
def program():
    """`program(name)` is its path. `.ci/install-documents` installs them; only CI insists on them."""

    def found(name):
        return shutil.which(name) or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {name}")

    return found


HOSTILE = "<img src=x onerror=alert(1)>"
MODELS = [
    HOSTILE,
    "it's $x^$ & 100%",
    "模型一",
    "模型二",
    *(f"organisation/a-very-long-model-name-{n}-that-differs-only-in-its-middle-instruct" for n in "ab"),
    "unanalysed",
]
TOPICS = ["=1+1", f"</pre>{HOSTILE}", "long " * 40, *(f"topic {n}" for n in range(57))]


def _subject(name, findings):
    """Sixty tasks, of which task n has `findings(n)` magic numbers; None leaves the report out."""
    top, code = f"subjects/{to_folder(name)}", JAVA.replace("= 0;", f"= 0; // </code>{HOSTILE}")
    files = {f"{top}/samples.jsonl": [{"task_id": f"t{n}", "code": code} for n in range(60)]}
    if findings:
        found = {
            f"t{n}/Solution.java": [("MagicNumber", 2 + k, 5) for k in range(findings(n))] for n in range(60)
        }
        files[f"{top}/reports/c.xml"] = checkstyle_xml(found).replace("found", escape(HOSTILE))
    return files


@pytest.fixture(scope="session")
def odd_study(made_once):
    """Many subjects and topics with awkward names, and a repair that nothing has checked."""

    def make(folder):
        files = _subject("reference", lambda n: n % 3) | _subject("unchecked", None)
        for more, name in enumerate(MODELS):
            files |= _subject(name, None if name == "unanalysed" else lambda n, more=more: n % 3 + more)
        files["tasks.jsonl"] = [{"task_id": f"t{n}", "topic": topic} for n, topic in enumerate(TOPICS)]
        files["study.toml"] = f'title = "</title>{HOSTILE}"\n[subjects.unchecked]\nrepairs = "模型一"\n'
        lintlake("build", write(folder, files))

    return made_once("odd-names", make)


@pytest.fixture(scope="session")
def bare_study(made_once):
    """Counts alone: no baseline, no repair and no source."""
    files = {
        "subjects/one/reports/counts.csv": "task_id,MagicNumber\na,1\nb,4\n",
        "subjects/two/reports/counts.csv": "task_id,MagicNumber\na,0\nb,0\n",
        "tasks.csv": "task_id,topic\na,text\nb,numbers\n",
    }
    return made_once("counts-alone", lambda folder: lintlake("build", write(folder, files)))
