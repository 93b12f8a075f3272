import subprocess
import sys
import sysconfig
import venv
from hashlib import sha256
from pathlib import Path

import pytest

from support import CHECKOUT, lintlake, rows, write


def test_the_demo_gives_what_its_reports_hold(demo):
    """The totals were counted from the reports, apart from the warehouse."""
    assert rows(
        demo,
        """select subject, n_tasks, round(vs * n_tasks), round(baseline_vs * n_tasks) from smell_rates
           where dimension = 'all' and scope = 'classified' and subject != baseline order by subject""",
    ) == [("generator-a", 28, 586, 399), ("generator-b", 29, 418, 428), ("generator-b-sorald", 29, 397, 428)]
    assert dict(rows(demo, "select subject, n_correct from correctness_rates")) == {
        "reference": 30,
        "generator-a": 23,
        "generator-b": 24,
        "generator-b-sorald": 19,
    }


def test_the_summary_says_what_was_left_out_and_why(own_demo):
    said = lintlake("build", own_demo).stdout
    for part in ("120 solutions", "cut off: spiral-order", "refusal", "+46.87%", "Nothing had changed"):
        assert part in " ".join(said.split())


@pytest.mark.parametrize("command", ["demo", "init"])
def test_a_users_files_are_never_overwritten(tmp_path, command):
    write(tmp_path, {"study.toml": "# mine"})
    assert "already" in lintlake(command, tmp_path, status=1).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# mine"]


def test_a_new_study_builds_and_publishes(tmp_path):
    lintlake("init", tmp_path / "new")
    assert "Read 0 subjects" in lintlake("build", tmp_path / "new").stdout
    lintlake(
        "export", tmp_path / "new", "-f", "latex", "-f", "xlsx", "-f", "parquet", "--partition-by", "subject"
    )
    assert "Drew 0 figures" in lintlake("figures", tmp_path / "new").stdout
    lintlake("report", tmp_path / "new")
    assert "nothing to report" in (tmp_path / "new/exports/report.html").read_text(encoding="utf-8")


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest() for path in files}


def install(wanted, environment):
    """Returns the new environment's scripts, and our package in it."""
    venv.create(environment)
    paths = sysconfig.get_paths(vars={"base": environment, "platbase": environment})
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-deps", wanted)
    # Our dependencies are borrowed; a plain path does not bring along the editable install.
    borrowed = [path for path in sys.path if path.endswith("-packages")]
    (packages / "dependencies.pth").write_text("\n".join(borrowed))
    return scripts, packages / "lintlake"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=CHECKOUT)
    files = {
        name: (CHECKOUT / name).read_bytes() for name in names.split("\0") if (CHECKOUT / name).is_file()
    }
    return write(tmp_path_factory.mktemp("source"), files)


@pytest.fixture(scope="module")
def from_wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--outdir", folder, source)
    return install(*folder.glob("*.whl"), folder / "environment")


def test_the_installed_demo_writes_the_same_bytes_and_nothing_into_the_package(from_wheel, demo, tmp_path):
    scripts, package = from_wheel
    before = contents(package)
    said = run(scripts / "lintlake", "demo", cwd=tmp_path, env={"PATH": str(scripts), "HOME": str(tmp_path)})
    assert "+46.87%" in said
    assert said.splitlines()[-1] == f"Open the report: {Path('lintlake-demo/exports/report.html')}"
    assert before
    assert contents(package) == before

    fresh = tmp_path / "lintlake-demo"
    written = contents(fresh / "exports")
    assert {"smell_rates.csv", "manifest.json", "report.html", "figures/increase_rates.png"} <= written.keys()
    assert written == contents(demo / "exports")
    wanted = ["fct_violation_changes", "smells_overall", "-fparquet", "-fmarkdown", "-flatex", "-fxlsx"]
    run(scripts / "lintlake", "export", fresh, *wanted, "--out", "installed", cwd=tmp_path)
    lintlake("export", demo, *wanted, "--out", tmp_path / "checkout")
    run(scripts / "lintlake", "figures", fresh, "repair_funnel", "--out", "installed", cwd=tmp_path)
    lintlake("figures", demo, "repair_funnel", "--out", tmp_path / "checkout")
    assert contents(tmp_path / "installed") == contents(tmp_path / "checkout")


def test_the_wheel_holds_the_demo_of_patches(from_wheel):
    installed, shipped = (
        {name: digest for name, digest in contents(folder).items() if name.startswith("patches")}
        for folder in (from_wheel[1] / "demo", CHECKOUT / "examples" / "demo")
    )
    assert "patches.zip" in installed
    assert installed == shipped


def test_a_git_url_installs_what_the_wheel_does(source, from_wheel, tmp_path):
    for step in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-m", "t"]):
        run("git", *step, cwd=source)
    scripts, package = install(f"git+{source.as_uri()}", tmp_path / "environment")
    ours, theirs = (
        {name: digest for name, digest in contents(folder).items() if "__pycache__" not in name}
        for folder in (package, from_wheel[1])
    )
    assert ours == theirs
    assert run(scripts / "lintlake", "--version", cwd=tmp_path).startswith("lintlake ")
