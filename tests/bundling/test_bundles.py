"""A study whose inputs lie all over its author's disk goes into a bundle, and comes out with its numbers."""

import csv
import gzip
import hashlib
import io
import json
import stat
import tomllib
import zipfile

import pytest

from support import JAVA, checkstyle_xml, junit_xml, lintlake, pmd_xml, write

KEY, TOKEN, PASSWORD = "sk-proj-0a1b2c3d4e5f6g7h8i9j0k1l", "t0ken-of-the-author-77", "plainword"
TASKS = ("t1", "t2", "t3")
SETTINGS = """
# the key was {key}
models = "../dbt/models"
[paths]
reports = "{home}/lint results/{{subject}}.xml"
[tasks]
file = "../tasks.csv"
[taxonomy]
file = "{home}/mine.csv"
[repositories]
"a/b" = "https://jdoe:{password}@example.org/b.git"
[tools]
pmd = "{home}/pmd/bin/pmd"
[analyze.commands.toy]
command = "{home}/toy -p {password} {{files}}"
languages = "java"
[subjects.m]
code = "../answers/{{task}}/**"
[subjects.fixed]
repairs = "m"
repair_with = {{ command = "touch {home}/ran --password {password}" }}
[generate.asked]
model = "toy"
base_url = "https://example.org/{password}/v1"
options = {{ reasoning_effort = "high", extra_headers = {{ X-Team = "{password}" }} }}
"""


def entries(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repacked(path, files, *, new_checksums=False):
    if new_checksums:
        names = [name for name in files if name != "bundle.json" and not name.endswith("/")]
        sums = {name: hashlib.sha256(files[name]).hexdigest() for name in names}
        files = files | {"bundle.json": json.dumps(json.loads(files["bundle.json"]) | {"files": sums})}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def table(files, name):
    return list(csv.DictReader(io.StringIO(files[f"results/{name}.csv"].decode())))


def make_bundles(folder):
    home = folder / "jdoe"
    study, found = home / "study", [("ShortVariable", 2, 9), ("ShortVariable", 3, 9)]
    code = JAVA + "// reads /home/user/data.txt\n"
    record = {"workspace": str(study), "api_key": PASSWORD}
    record |= {
        "solution": code,
        "log": f"ran in {home}/scratch/run.py with key {TOKEN}\nas C:\\Users\\jdoe\\x",
    }
    files = {
        "tasks.csv": "task_id\nt1\nt2\nt3\n",
        "mine.csv": "smell_level,smell_type,canonical_rule,tool,rule\ndesign,Mine,Short,pmd,ShortVariable\n",
        "lint results/m.xml": pmd_xml({f"{home}/answers/{task}/Solution.java": found for task in TASKS}),
        "lint results/reference.xml": pmd_xml(
            {f"D:\\Work\\J Doe\\jdoe\\{task}\\Solution.java": found[:1] for task in TASKS}
        ),
        "lint results/unrelated.txt": KEY,
        "elsewhere/checkstyle.xml.gz": gzip.compress(
            checkstyle_xml({f"/cluster/jdoe/m/{task}/Solution.java": [] for task in TASKS}).encode()
        ),
        "dbt/models/sizes.sql": "select subject, {{ twice('count(*)') }} * any_value(weight) as n "
        "from {{ ref('fct_solutions') }}, {{ ref('weights') }} group by subject",
        "dbt/macros/twice.sql": "{% macro twice(x) %}2 * {{ x }}{% endmacro %}",
        "dbt/seeds/weights.csv": "weight\n5\n",
        "study/study.toml": SETTINGS.format(home=home.as_posix(), key=KEY, password=PASSWORD),
        "study/.env": f"MY_API_KEY={TOKEN}\n",
        "study/notes.txt": KEY,
        "study/tests/t1/SolutionTest.java": "class SolutionTest {}",
        "study/tests/unrelated.py": KEY,
        "study/queries/mine.sql": "select 1",
        "study/labels/one.csv": "item,label\na,yes\n",
        "study/subjects/m/keys.txt": KEY,
        "study/subjects/m/reports/t1/junit.xml": junit_xml(
            {"reads": ("java.io.IOException", f"{study}/in.txt, Authorization: Bearer {KEY}")}
        ),
        "study/subjects/reference/samples.jsonl": [{"task_id": task, **record} for task in TASKS],
        **{f"answers/{task}/Solution.java": JAVA for task in TASKS},
        "answers/t1/deploy.cfg": KEY,
    }
    write(home, files)
    (study / "subjects/m/reports/linked.xml.gz").symlink_to(home / "elsewhere/checkstyle.xml.gz")
    assert "lintlake build" in lintlake("bundle", study, status=1).stderr
    lintlake("build", study)
    (folder / "said.txt").write_text(lintlake("bundle", study, "--out", folder / "bundle.zip").stdout)
    write(home, {"answers/t2/Solution.java": JAVA + "\n"})
    (folder / "refused.txt").write_text(lintlake("bundle", study, status=1).stderr)
    home.rename(folder / "moved")


@pytest.fixture(scope="module")
def made(made_once):
    return made_once("bundles", make_bundles)


@pytest.fixture
def files(made):
    return entries(made / "bundle.zip")


def test_it_holds_the_inputs_wherever_they_lay_and_nothing_else(files):
    assert {name for name in files if not name.startswith("results/")} == {
        "bundle.json",
        *(f"outside/A/answers/{task}/Solution.java" for task in TASKS),
        *("outside/A/tasks.csv", "outside/A/mine.csv"),
        *("outside/A/lint results/m.xml", "outside/A/lint results/reference.xml"),
        *(f"outside/A/dbt/{name}" for name in ("models/sizes.sql", "macros/twice.sql", "seeds/weights.csv")),
        *("study/study.toml", "study/queries/mine.sql", "study/labels/one.csv"),
        *("study/subjects/m/reports/t1/junit.xml", "study/subjects/m/reports/linked.xml.gz"),
        "study/subjects/reference/samples.jsonl",
        "study/tests/t1/SolutionTest.java",
    }
    settings = tomllib.loads(files["study/study.toml"].decode())
    assert settings["generate"]["asked"]["options"]["reasoning_effort"] == "high"


def test_it_holds_no_secret_and_no_path_of_its_author(made, files):
    for name, content in files.items():
        text = (gzip.decompress(content) if name.endswith(".gz") else content).decode()
        for private in (KEY, TOKEN, PASSWORD, "jdoe", "J Doe", str(made), "/cluster"):
            assert private not in name + text, name


def test_code_keeps_its_paths_and_the_author_is_told(made, files):
    assert b"/home/user/data.txt" in files["study/subjects/reference/samples.jsonl"]
    assert "samples.jsonl: an absolute path (/home/user/data.txt)" in (made / "said.txt").read_text()


def test_its_results_are_the_studys(files):
    [rate] = [
        row
        for row in table(files, "smell_rates")
        if (row["subject"], row["dimension"], row["scope"], row["smell"]) == ("m", "all", "type", "Mine")
    ]
    assert (rate["vs"], rate["baseline_vs"], rate["increase_rate"]) == ("2.0", "1.0", "1.0")
    assert {row["subject"]: row["n"] for row in table(files, "sizes")}["m"] == "30"


def test_a_study_that_changed_since_its_build_is_refused(made):
    assert "stale" in (made / "refused.txt").read_text()


def test_it_verifies_with_the_original_gone(made):
    said = lintlake("verify", made / "bundle.zip", "--run-models").stdout
    assert "Verified" in said and "sizes" in said and "Not checked" not in said


def test_nothing_of_it_runs_unasked_and_other_versions_are_named(files, tmp_path):
    marker = (tmp_path / "ran.csv").as_posix()
    files["outside/A/dbt/models/sizes.sql"] = f"""{{{{ config(pre_hook="copy (select 1) to '{marker}'") }}}}
        select 1 as n""".encode()
    manifest = json.loads(files["bundle.json"])
    manifest["versions"]["duckdb"] = "0.1"
    files["bundle.json"] = json.dumps(manifest).encode()
    said = lintlake("verify", repacked(tmp_path / "b.zip", files, new_checksums=True)).stdout
    assert "only with --run-models:\n  sizes, weights" in said
    assert "duckdb: bundled with 0.1, rebuilt with" in said
    assert not (tmp_path / "ran.csv").exists()


def test_a_changed_finding_or_result_fails_and_names_the_number_despite_new_checksums(files, tmp_path):
    report = "outside/A/lint results/m.xml"
    files[report] = files[report].replace(b"ShortVariable", b"LongVariable", 1)
    files["results/dim_subjects.csv"] = files["results/dim_subjects.csv"].replace(b",3,3,", b",4,3,", 1)
    del files["results/pass_at_k.csv"]
    files = entries(repacked(tmp_path / "b.zip", files, new_checksums=True))
    files["study/labels/one.csv"] += b"b,no\n"
    said = lintlake("verify", repacked(tmp_path / "b.zip", files), status=1).stdout
    assert "scope=classified, smell=all] vs: bundled 2.0, rebuilt 1.6666" in said
    assert "dim_subjects [subject=m] n_solutions: bundled 4, rebuilt 3" in said
    assert "pass_at_k: it is missing" in said
    assert "checksums:\n  study/labels/one.csv was changed\n\n" in said


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("../escaped.txt", "x", "leaves the bundle's folder"),
        ("study\\..\\..\\escaped.txt", "x", "leaves the bundle's folder"),
        ("{tmp}/escaped.txt", "x", "leaves the bundle's folder"),
        (link("study/tasks.csv"), "other.csv", "symbolic link"),
        ("study/study.toml/inner", "x", "two entries"),
        ("study/large", None, "past the limit"),
        ("bundle.json", "{}", "damaged"),
        ("study/study.toml", 'tasks.file = "{tmp}/tasks.csv"', "leaves the bundle's folder"),
        (
            "study/study.toml",
            'paths.code = "../outside/../../{subject}/{task}"',
            "leaves the bundle's folder",
        ),
        ("study/study.toml", "[subjects.m]\nreports = ['..\\..\\*']", "leaves the bundle's folder"),
        ("study/study.toml", 'tables = [{ file = "../../x.csv" }]', "leaves the bundle's folder"),
        ("study/study.toml", 'models = "../../models"', "leaves the bundle's folder"),
    ],
)
def test_a_bad_archive_is_refused(files, tmp_path, name, content, said):
    name = name.replace("{tmp}", str(tmp_path)) if isinstance(name, str) else name
    content = content.replace("{tmp}", tmp_path.as_posix()) if content else bytes(2**27)
    assert said in lintlake("verify", repacked(tmp_path / "b.zip", files | {name: content}), status=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["b.zip"]


def test_what_is_no_bundle_is_refused(tmp_path):
    assert "no such file" in lintlake("verify", tmp_path / "b.zip", status=1).stderr
    assert "not a whole ZIP" in lintlake("verify", write(tmp_path, {"b.zip": "x"}) / "b.zip", status=1).stderr
    assert "not a lintlake" in lintlake("verify", repacked(tmp_path / "b.zip", {"a": "b"}), status=1).stderr


def test_patches_need_no_clone_and_equal_inputs_give_equal_bytes(patched_study, tmp_path):
    for name in ("one.zip", "two.zip"):
        lintlake("bundle", patched_study, "--out", tmp_path / name)
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()
    files = entries(tmp_path / "one.zip")
    assert b"repositories" not in files["study/study.toml"]
    assert {row["subject"]: row["n_applied"] for row in table(files, "patch_summary")}["agent"] == "12"
