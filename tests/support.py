"""Writes small studies and runs the real command on them."""

import json
import multiprocessing
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from xml.sax.saxutils import quoteattr

import duckdb
import psutil

CHECKOUT = Path(__file__).resolve().parents[1]
LINTLAKE = [sys.executable, "-P", "-m", "lintlake.cli"]
JAVA = "class Solution {\n" + "".join(f"    int field{n} = {n};\n" for n in range(8)) + "}\n"


# Importing is most of what a small command costs, so commands are forked from a process that has done it.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "pytest",
        "pyarrow",
        "lintlake.cli.main",
        "lintlake.cli.exporting.tables",
        "lintlake.ingest.pipeline",
        "lintlake.runners.experiment",
        "lintlake.warehouse.build",
    ]
)


def _as_a_command(arguments, environment, folder, outputs):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    for descriptor, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = ["lintlake", *arguments]
    runpy.run_module("lintlake.cli", run_name="__main__")


def _forked(arguments, cwd=None):
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, "stdout"), Path(folder, "stderr")]
        setting = (arguments, dict(os.environ), cwd or Path.cwd(), outputs)
        process = _FORKS.Process(target=_as_a_command, args=setting)
        process.start()
        process.join()
        said = [path.read_text(encoding="utf-8") for path in outputs]
    return subprocess.CompletedProcess(arguments, process.exitcode, *said)


def lintlake(*arguments, status=0, **options):
    """Options are those of `subprocess.run`. With any but `cwd`, the command starts a new Python."""
    words = list(map(str, arguments))
    if options.keys() <= {"cwd"}:
        done = _forked(words, **options)
    else:
        done = subprocess.run(
            [*LINTLAKE, *words], capture_output=True, encoding="utf-8", check=False, **options
        )
    assert "Traceback" not in done.stderr + done.stdout, done.stderr + done.stdout
    assert done.returncode == status, done.stderr + done.stdout
    return done


def write(root, files):
    """Each value is text, bytes, or a list of records for JSON Lines."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def copy_study(source, target):
    """A writable copy of a folder that may be read-only."""
    shutil.copytree(source, target, copy_function=shutil.copyfile)
    for folder in (target, *filter(Path.is_dir, target.rglob("*"))):
        folder.chmod(0o755)
    return target


def rows(study, sql, *parameters):
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        return connection.execute(sql, parameters).fetchall()


def value(study, sql, *parameters):
    [(only,)] = rows(study, sql, *parameters)
    return only


def derived_tables(study):
    """Each table's columns and rows, but for the one that has rows for each batch of tasks."""
    names = """select schema_name || '.' || table_name from duckdb_tables()
               where schema_name != 'raw' and table_name != 'int_rate_totals'"""
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        return {
            name: (connection.sql(f"describe {name}").fetchall(), sorted(map(repr, table.fetchall())))
            for (name,) in connection.sql(names).fetchall()
            for table in [connection.sql(f"from {name}")]
        }


def most_batches(study):
    """In how many batches of tasks the last build summed a rate."""
    parts = "select count(*) as n from intermediate.int_rate_totals group by group_id, is_against, smell_id"
    return value(study, f"select max(n) from ({parts})")


def assert_ends(process):
    """An orphan may stay a zombie, where nothing reaps it."""
    deadline = time.monotonic() + 60
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline, f"{process.cmdline()} is still running"
            time.sleep(0.1)


def pmd_xml(findings, errors=(), version="7.19.0"):
    """`findings` maps a path to (rule, line, column) triples. PMD lists no clean file."""
    files = "".join(
        f"<file name={quoteattr(path)}>"
        + "".join(
            f'<violation beginline="{line}" endline="{line}" begincolumn="{column}" endcolumn="{column + 1}" '
            f'rule="{rule}" ruleset="Design" priority="3">found</violation>'
            for rule, line, column in found
        )
        + "</file>"
        for path, found in findings.items()
        if found
    )
    failed = "".join(f'<error filename={quoteattr(path)} msg="ParseException"/>' for path in errors)
    return f'<pmd xmlns="http://pmd.sourceforge.net/report/2.0.0" version="{version}">{files}{failed}</pmd>'


def pmd_text(findings):
    return "".join(
        f"{path}:{line}:\t{rule}:\tfound\n" for path, found in findings.items() for rule, line, _ in found
    )


def checkstyle_xml(findings):
    files = "".join(
        f"<file name={quoteattr(path)}>"
        + "".join(
            f'<error line="{line}" column="{column}" severity="error" message="found" '
            f'source="com.puppycrawl.tools.checkstyle.checks.coding.{rule}Check"/>'
            for rule, line, column in found
        )
        + "</file>"
        for path, found in findings.items()
    )
    return f'<checkstyle version="13.3.0">{files}</checkstyle>'


def junit_xml(outcomes, class_name="SolutionTest"):
    """`outcomes` maps a test's name to None for a pass, or to the (exception, message) that failed it."""
    cases = "".join(
        f'<testcase classname="{class_name}" name="{name}">'
        + (f"<failure type={quoteattr(failure[0])} message={quoteattr(failure[1])}/>" if failure else "")
        + "</testcase>"
        for name, failure in outcomes.items()
    )
    return f'<testsuite name="{class_name}">{cases}</testsuite>'
