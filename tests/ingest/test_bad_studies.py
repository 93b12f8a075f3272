import re

import pytest

from lintlake.study.errors import LintlakeError
from lintlake.study.names import from_folder, to_folder
from lintlake.study.settings import Settings, Subject, parse_settings
from lintlake.warehouse.build import ingest_study
from support import CHECKOUT, JAVA, lintlake, pmd_xml, write

GOOD = {"subjects/a/code/t1.java": JAVA, "subjects/a/reports/pmd.xml": pmd_xml({})}
TABLE = '[[tables]]\nfile = "m.csv"\n'


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"study.toml": 'basline = "a"'}, "unknown key 'basline'. Did you mean 'baseline'?"),
        ({"study.toml": '[subjects.a]\nrepair = "b"'}, "'subjects.a.repair'. Did you mean 'repairs'?"),
        ({"study.toml": TABLE + "colums = {}"}, "Did you mean 'columns'?"),
        ({"study.toml": "baseline = 3"}, "'baseline': input should be a valid string"),
        ({"study.toml": "baseline = "}, "not valid TOML"),
        ({"study.toml": 'baseline = "A"'}, "Did you mean 'a'?"),
        ({"study.toml": '[subjects.a]\nrepairs = "a"'}, "go round in a circle"),
        ({"study.toml": "[bins]\nloc = [9, 3]"}, "rising order"),
        ({"study.toml": '[paths]\ncode = "x/{subject}/{taks}"'}, "Did you mean 'task'?"),
        ({"study.toml": '[paths]\nreports = "x/{subject}.xml"'}, "matches no file"),
        ({"study.toml": '[paths]\nreports = "*.xml"'}, "Put {subject} in it"),
        ({"study.toml": TABLE}, "m.csv: it cannot be read"),
        (
            {"study.toml": TABLE, "m.csv": "task_id,loc\nt1,many\n"},
            "line 2, column 'loc': 'many' is not a number",
        ),
        ({"taxonomy.csv": "a,b\n1,2\n"}, "it is not a taxonomy"),
        ({"tasks.csv": "task_id\nt1\n", "tasks.jsonl": "{}"}, "both tasks.csv and tasks.jsonl"),
        ({"tasks.csv": "task_id\nT1\n"}, "'T1' and 't1' differ only by case"),
        ({"tasks.csv": "version https://git-lfs.github.com/spec/v1\n"}, "Git LFS pointer"),
        ({"subjects/a/code/t2.java": "version https://git-lfs.github.com/spec/v1\n"}, "Git LFS pointer"),
        ({"subjects/a/reports/pmd.xml.coverage.json": '{"rule": []}'}, "not a coverage record"),
    ],
)
def test_the_message_names_the_cause_and_no_warehouse_is_left(tmp_path, files, said):
    write(tmp_path, GOOD | files)
    with pytest.raises(LintlakeError) as refusal:
        ingest_study(tmp_path, tmp_path / "warehouse.duckdb")
    assert said in str(refusal.value)
    assert not (tmp_path / "warehouse.duckdb").exists()


def test_every_bad_file_is_listed_at_once(tmp_path):
    bad = {
        "subjects/a/reports/cut.xml": pmd_xml({})[:-3],
        "subjects/a/reports/notes.txt": "Ran on Tuesday.",
        "subjects/b/samples.jsonl": "{",
    }
    said = lintlake("build", write(tmp_path, GOOD | bad), status=1).stderr
    assert all(name.rpartition("/")[2] in said for name in bad)
    assert "--skip-bad" in said


def test_a_folder_without_subjects_is_pointed_out(tmp_path):
    write(tmp_path, {"code/t1.java": JAVA})
    assert "has no subjects" in lintlake("ingest", tmp_path).stdout


@pytest.mark.parametrize("name", ["Java/0", "llama3:8b", "..", "con", "50%", "a%2Fb", "é ", 'a\\b*?"<>|'])
def test_any_name_becomes_a_legal_folder_and_comes_back(name):
    folder = to_folder(name)
    assert from_folder(folder) == name
    assert not set(folder) & set('/\\:*?"<>|')
    assert folder not in ("..", "con")
    assert folder == folder.strip(". ")


def test_the_guide_names_every_setting_and_its_examples_are_valid():
    guide = (CHECKOUT / "docs/studies.md").read_text(encoding="utf-8")
    keys = set(Subject.model_fields)
    for name, field in Settings.model_fields.items():
        is_ours = getattr(field.annotation, "__module__", "") == Settings.__module__
        keys |= {f"{name}.{key}" for key in field.annotation.model_fields} if is_ours else {name}
    assert keys <= set(re.findall(r"`([a-z_.]+)(?: = true)?`", guide))
    for example in re.findall(r"```toml\n(.*?)```", guide, re.DOTALL):
        assert parse_settings(CHECKOUT, example) != Settings()
