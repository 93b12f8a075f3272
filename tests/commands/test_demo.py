import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from support import CHECKOUT, lintlake, rows, write


def test_the_demo_gives_what_its_reports_hold(demo):
    """The totals were counted from the XML reports, apart from the warehouse."""
    assert rows(
        demo,
        """select subject, n_tasks, round(vs * n_tasks), round(baseline_vs * n_tasks) from smell_rates
           where dimension = 'all' and scope = 'classified' and subject != baseline order by subject""",
    ) == [("generator-a", 28, 269, 119), ("generator-b", 29, 144, 129), ("generator-b-sorald", 29, 118, 129)]
    assert dict(rows(demo, "select subject, n_correct from correctness_rates")) == {
        "reference": 30,
        "generator-a": 23,
        "generator-b": 24,
        "generator-b-sorald": 19,
    }


def test_the_summary_says_what_was_left_out_and_why(own_demo):
    said = lintlake("build", own_demo).stdout
    for part in ("120 solutions", "cut off: spiral-order", "refusal", "+126.05%", "Nothing had changed"):
        assert part in " ".join(said.split())


@pytest.mark.parametrize("command", ["demo", "init"])
def test_a_users_files_are_never_overwritten(tmp_path, command):
    write(tmp_path, {"study.toml": "# mine"})
    assert "already" in lintlake(command, tmp_path, status=1).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# mine"]


def test_a_new_study_builds(tmp_path):
    lintlake("init", tmp_path / "new")
    assert "Read 0 subjects" in lintlake("build", tmp_path / "new").stdout


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_demo_writes_nothing_into_the_package(tmp_path, route):
    source, environment = tmp_path / "source", tmp_path / "environment"
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=CHECKOUT).split(
        "\0"
    )
    write(source, {name: (CHECKOUT / name).read_bytes() for name in names if (CHECKOUT / name).is_file()})
    if route == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
        [wanted] = tmp_path.glob("*.whl")
    else:
        for step in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-m", "t"],
        ):
            run("git", *step, cwd=source)
        wanted = f"git+{source.as_uri()}"
    venv.create(environment)
    paths = sysconfig.get_paths(vars={"base": environment, "platbase": environment})
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-deps", wanted)
    # Our dependencies are borrowed; a plain path does not bring along the editable install.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    before = snapshot(packages / "lintlake")
    said = run(scripts / "lintlake", "demo", cwd=tmp_path, env={"PATH": str(scripts), "HOME": str(tmp_path)})
    assert "+126.05%" in said
    assert (tmp_path / "lintlake-demo/exports/smell_rates.csv").exists()
    assert "generator-a" in run(
        scripts / "lintlake", "query", "lintlake-demo", "smells_overall", cwd=tmp_path
    )
    assert before
    assert snapshot(packages / "lintlake") == before
