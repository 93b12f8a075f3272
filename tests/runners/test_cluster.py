"""`lintlake run --cluster`, with a real scheduler and worker processes on loopback."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest
from model_server import KEY, Reply
from running import covered

from lintlake.runners.cluster.connecting import job_queue
from lintlake.runners.cluster.shares import combined, cut
from lintlake.runners.tally import Example, Tally
from lintlake.runners.workspace import Work
from lintlake.study.cluster_settings import Cluster
from lintlake.study.errors import InputError
from support import LINTLAKE, lintlake, rows, write

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses sh and signals")

TASKS = [{"task_id": f"t{n}", "prompt": "Write one().", "test": f"assert one() == {n % 2}"} for n in range(4)]
REFERENCE = [{"task_id": f"t{n}", "code": f"def one():\n    return {n % 2}\n"} for n in range(4)]
# Once a report is saved, it kills the process that runs it, if the study holds a file that asks for that.
RUFF = f"""#!/bin/sh
study=$(dirname "$0")
if [ "$1" != --version ] && ls "$study"/subjects/*/reports/lintlake-ruff-* >/dev/null 2>&1; then
    mv "$study/kill" "$study/killed" 2>/dev/null && kill -9 $PPID
fi
exec {Path(sys.executable).with_name("ruff")} "$@"
"""
# It fails for all solutions of one task, which a worker must not take for a failure of the whole repair.
REPAIR = "#!/bin/sh\n! grep -q t3 *.py && sed -i /import/d *.py\n"
PROMPT = '"{{ task_id }}"'


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def started(*command, **options):
    with subprocess.Popen(list(map(str, command)), text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def dask_client(tmp_path_factory):
    """Of a scheduler with two workers, which alone have the key."""
    folder = tmp_path_factory.mktemp("dask")
    variables = {name: value for name, value in os.environ.items() if "PROXY" not in name.upper()}
    variables |= {"WORKERS_KEY": KEY, "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False"}
    options = {"cwd": folder, "env": variables, "stderr": subprocess.DEVNULL}
    shared = ["--scheduler-file", folder / "scheduler.json", "--host", "127.0.0.1", "--no-dashboard"]
    shared += ["--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        scheduler = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--port", 0]
        stack.enter_context(started(*scheduler, *shared, **options))
        for name in ("first", "second"):
            worker = [sys.executable, "-m", "distributed.cli.dask_worker", "--nthreads", 1, "--no-nanny"]
            stack.enter_context(started(*worker, "--name", name, *shared, **options))
        with distributed.Client(scheduler_file=str(folder / "scheduler.json"), timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            yield client


@pytest.fixture
def address(dask_client):
    return dask_client.scheduler.address


def asking_study(root, server, more=""):
    settings = f"""
        language = "python"
        analyze.tools = "ruff"
        [generate.m]
        model = "m"
        base_url = "{server.url}"
        key_variable = "WORKERS_KEY"
        prompt = {PROMPT}
        samples = 3
        {more}
    """
    return write(root, {"tasks.jsonl": TASKS, "study.toml": settings})


def whole_study(root, server):
    def answer(asked):
        task = asked["messages"][0]["content"]
        return f"```python\nimport os\ndef one():\n    return 1  # {task}\n```"

    server.text = answer
    settings = f"""
        title = "Whole"
        language = "python"
        analyze = {{ tools = "ruff", batch = 3 }}
        tools.ruff = "./ruff.sh"
        generate.m = {{ model = "m", base_url = "{server.url}", prompt = {PROMPT} }}
        subjects.fixed = {{ repairs = "m", repair_with.command = "repair.sh" }}
        [test]
    """
    files = {"tasks.jsonl": TASKS, "study.toml": settings, "subjects/reference/samples.jsonl": REFERENCE}
    write(root, files | {"ruff.sh": RUFF, "repair.sh": REPAIR})
    for script in root.glob("*.sh"):
        script.chmod(0o755)
    return root


def marts(study):
    names = rows(study, "select table_name from duckdb_tables() where schema_name = 'main'")
    return {name: Counter(map(repr, rows(study, f"from {name}"))) for (name,) in names}


def test_the_marts_and_messages_are_a_local_runs_even_if_a_worker_is_killed(server, address, tmp_path):
    local, spread, lossy = (whole_study(tmp_path / name / "study", server) for name in ("a", "b", "c"))
    expected = lintlake("run", local, "--no-sandbox").stdout.partition("\n\n")[0]
    assert "no repaired solution for t3" in expected and "2 failing, as t0" in expected
    correct = "select subject, count(*), count_if(is_correct) from fct_solutions group by 1 order by 1"
    assert rows(local, correct) == [("fixed", 3, 1), ("m", 4, 2), ("reference", 4, 4)]

    done = lintlake("run", spread, "--no-sandbox", "--cluster", address)
    assert done.stdout.partition("\n\n")[0] == expected
    assert marts(spread) == marts(local)

    (lossy / "kill").touch()
    after_loss = lintlake("run", lossy, "--no-sandbox", "--cluster", "local", "--jobs", 1, timeout=600)
    assert (lossy / "killed").exists() and "distributed" not in after_loss.stderr
    assert marts(lossy) == marts(local)
    assert len(server.calls) == 3 * len(TASKS)


def test_a_providers_limits_hold_for_all_workers_together(server, address, tmp_path):
    is_open, overlaps = threading.Lock(), []

    def answer(_):
        if is_open.acquire(blocking=False):
            time.sleep(0.1)
            is_open.release()
        else:
            overlaps.append(True)
        return "```python\nimport os\n```"

    server.text = answer
    limits = "requests_per_minute = 240\nconcurrent_requests = 1"
    model = f'model = "m"\nbase_url = "{server.url}"\nkey_variable = "WORKERS_KEY"\n{limits}'
    repair = f'[subjects.r]\nrepairs = "m"\n[subjects.r.repair_with.model]\n{model}'
    asking_study(tmp_path, server, f"{limits}\n{repair}")
    said = lintlake("run", tmp_path, "--cluster", address, "--shard", "1/2").stdout
    times = [at for _, _, at in server.calls]
    asked, repaired = map(int, re.findall(r"(\d+) paid calls", said))
    assert asked + repaired == len(times) and asked >= 6
    # The first request may be slow to arrive, which brings it nearer to the second.
    assert times[-1] - times[0] >= 0.25 * (len(times) - 2) and not overlaps
    assert all(KEY in headers for _, headers, _ in server.calls)
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_exhausted_credit_stops_every_worker(server, address, tmp_path):
    server.text = Reply({"error": {"code": "insufficient_quota", "message": "quota"}}, 429)
    said = lintlake("run", asking_study(tmp_path, server), "--cluster", address, status=1).stderr
    error, where = said.splitlines()
    assert error.startswith("Error: The account has no credit left") and "on the worker" in where
    assert len(server.calls) <= 2  # one for each worker


def test_a_killed_client_resumes_while_its_requests_are_open_and_pays_once(server, address, tmp_path):
    may_answer = threading.Event()
    server.text = lambda _: may_answer.wait(300) and "```python\nx = 1\n```"
    command = [*LINTLAKE, "run", asking_study(tmp_path, server), "--cluster", address, "--shard", "1/2"]
    with started(*command):
        wait_until(lambda: len(server.calls) == 2)
        assert "already being run" in lintlake(*command[len(LINTLAKE) :], status=1).stderr
    with started(*command, stderr=subprocess.PIPE) as again:
        assert again.stderr.readline().startswith("Waiting for a worker to stop")
        may_answer.set()
        assert again.wait(300) == 0
    asked = Counter(body["messages"][0]["content"] for body, _, _ in server.calls)
    assert set(asked.values()) == {3} and Counter(covered(tmp_path, "ruff", "m")) == asked


def slow_repair(root):
    command = json.dumps(["sh", "-c", "echo $$ >> {study}/tools; exec sleep 600"])
    settings = (
        f'analyze.tools = "ruff"\nsubjects.f = {{ repairs = "reference", repair_with.command = {command} }}'
    )
    return write(root, {"study.toml": settings, "subjects/reference/samples.jsonl": REFERENCE, "tools": ""})


def test_ctrl_c_stops_the_tools_and_leaves_the_workers(dask_client, address, tmp_path):
    def tools():
        return list(map(int, (tmp_path / "tools").read_text().split()))

    with started(
        *LINTLAKE, "run", slow_repair(tmp_path), "--cluster", address, stderr=subprocess.PIPE
    ) as run:
        wait_until(lambda: len(tools()) == 2)
        run.send_signal(signal.SIGTERM)  # handled as Ctrl-C is, which a background job ignores
        assert run.wait(120) == 130 and "Traceback" not in run.stderr.read()
    assert len(tools()) == 2 and not any(map(psutil.pid_exists, tools()))
    assert not (tmp_path / "subjects" / "f").exists() and len(dask_client.nthreads()) == 2


OTHER_RUFF = "import os; os.environ['PATH'] = {folder!r} + ':' + os.environ['PATH']"
OTHER_LINTLAKE = "import lintlake.ingest.fingerprints as it; it.code_fingerprint = lambda *_: 'older'"
NO_ACCESS = "import os; os.access = lambda path, mode: mode != os.{}"
UNDO = """import os, lintlake.ingest.fingerprints as it
globals().setdefault("kept", (os.environ["PATH"], os.access, it.code_fingerprint))
os.environ["PATH"], os.access, it.code_fingerprint = kept"""


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (OTHER_RUFF, "has other tools than this machine: ruff is 0.0.1 there"),
        (OTHER_LINTLAKE, "has another version of lintlake"),
        (NO_ACCESS.format("R_OK"), "does not see the study"),
        (NO_ACCESS.format("W_OK"), "cannot write to"),
    ],
    ids=["tool", "lintlake", "unseen", "read-only"],
)
def test_an_unfit_worker_is_named_before_any_work(server, dask_client, address, tmp_path, change, complaint):
    def on_second(code):
        dask_client.run(lambda: exec(code, vars(__import__("this_test_state"))), workers=[second])

    workers = dask_client.scheduler_info()["workers"]
    [second] = (at for at, worker in workers.items() if worker["name"] == "second")
    dask_client.run(exec, "import sys, types; sys.modules['this_test_state'] = types.ModuleType('s')", {})
    (write(tmp_path, {"bin/ruff": "#!/bin/sh\necho ruff 0.0.1\n"}) / "bin/ruff").chmod(0o755)
    on_second(UNDO)
    on_second(change.format(folder=str(tmp_path / "bin")))
    try:
        said = lintlake("run", asking_study(tmp_path / "s", server), "--cluster", address, status=1).stderr
    finally:
        on_second(UNDO)
    assert said.startswith(f"Error: The worker second ({second}) {complaint}")
    assert "first" not in said and not server.calls


def test_a_cluster_that_is_not_there_gets_a_plain_error(tmp_path):
    study = write(
        tmp_path, {"study.toml": "cluster.wait_seconds = 0.1", "subjects/a/samples.jsonl": REFERENCE}
    )
    assert "give local, slurm" in lintlake("run", study, "--cluster", "slrum", status=2).stderr
    with socket.create_server(("127.0.0.1", 0)) as silent:
        unanswered = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        said = lintlake("run", study, "--cluster", unanswered, status=1).stderr
    assert said.startswith(f"Error: Cannot reach a Dask scheduler at {unanswered}") and said.count("\n") == 1
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, dashboard_address=None, scheduler_kwargs=quiet) as empty:
        said = lintlake("run", study, "--cluster", empty.scheduler_address, status=1).stderr
    assert said.startswith("Error: No worker has come in 0.1 seconds")


def test_losing_the_scheduler_gets_a_plain_error(tmp_path):
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, dashboard_address=None, scheduler_kwargs=quiet) as cluster:
        command = [*LINTLAKE, "run", slow_repair(tmp_path), "--cluster", cluster.scheduler_address]
        with started(*command, stderr=subprocess.PIPE) as run:
            assert run.stderr.readline().startswith("Waiting for a worker")
            cluster.close()
            said = run.stderr.read()
    assert said.startswith("Error: The connection to the Dask scheduler was lost"), said
    assert said.count("\n") == 1, said


def test_only_a_cluster_needs_dask(tmp_path, monkeypatch):
    blocked = {f"lib/{name}.py": "raise ImportError" for name in ("dask", "distributed", "cloudpickle")}
    study = write(tmp_path, {"study/subjects/a/samples.jsonl": REFERENCE, **blocked}) / "study"
    variables = os.environ | {"PYTHONPATH": str(tmp_path / "lib")}
    assert "lintlake[cluster]" in lintlake("run", study, "--cluster", "local", status=1, env=variables).stderr
    assert "analyze a with ruff" in lintlake("run", study, "--shard", "1/2", env=variables).stdout


@pytest.mark.parametrize(
    ("kind", "directives"),
    [
        ("slurm", ["#SBATCH -p long", "#SBATCH -A lab", "#SBATCH --cpus-per-task=2", "#SBATCH -t 01:30:00"]),
        ("pbs", ["#PBS -q long", "#PBS -A lab", "#PBS -l select=1:ncpus=2:mem=8192MB", "#PBS -V"]),
        ("sge", ["#$ -q long", "#$ -P lab", "#$ -l h_rt=01:30:00", "#$ -V"]),
    ],
)
def test_a_job_script_asks_for_what_the_study_says_and_holds_no_key(tmp_path, monkeypatch, kind, directives):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    given = {"cores": 2, "memory": "8GiB", "walltime": "01:30:00", "queue": "long", "account": "lab"}
    settings = Cluster(**given, interface="lo", directives=["-V"], setup=["module load java"])
    with job_queue(kind, settings, tmp_path / "logs", tmp_path) as cluster:
        script = cluster.job_script()
    assert {*directives, "module load java"} <= set(script.splitlines())
    assert " tls://127.0.0.1:" in script and "--nthreads 2" in script and "--tls-key" in script
    assert KEY not in script and "PRIVATE KEY" not in script
    with pytest.raises(InputError, match="cannot hold the ';'"):
        job_queue(kind, settings, tmp_path / "a;b" / ".lintlake" / "logs", tmp_path)


def test_a_queue_that_refuses_the_job_is_quoted(tmp_path, monkeypatch):
    files = {"study.toml": 'cluster.interface = "lo"', "subjects/a/samples.jsonl": REFERENCE}
    write(tmp_path, files | {"bin/qsub": "#!/bin/sh\necho 'Unknown queue' >&2; exit 1\n"})
    (tmp_path / "bin/qsub").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    said = lintlake("run", tmp_path, "--cluster", "pbs", status=1).stderr
    assert said == "Error: qsub refused the job: Unknown queue. Check [cluster] in study.toml.\n"


@pytest.mark.parametrize(
    ("tasks", "threads", "worthwhile", "count"), [(0, 2, 0, 1), (3, 8, 0, 3), (900, 2, 4, 4)]
)
def test_each_id_is_in_exactly_one_share(tasks, threads, worthwhile, count):
    known = [f"t{n}" for n in range(tasks)]
    shares = cut(known, threads, worthwhile)
    assert len(shares) == count and sum(shares.values()) == tasks
    assert all(sum(share.holds(task) for share in shares) == 1 for task in [*known, "", "t1x", "語"])


def test_the_shares_lines_add_up():
    def line(subject, new, *notes):
        return Work("test", subject, "tests", done=1, new=new, notes=notes)

    first = [line("b", 1, Tally(1, " failing", Example(", as t1")), Tally("odd: ", {"t1", "t2"}), "plain")]
    later = Tally(1000, " passing"), Tally(2, " failing", Example(", as t7")), Tally("odd: ", {"t7", "t8"})
    assert combined([first, [line("a", 5), line("b", 1002, *later, "plain")]]) == [
        line("a", 5),
        Work(
            "test",
            "b",
            "tests",
            2,
            1003,
            notes=("1,000 passing", "3 failing, as t1", "odd: t1, t2, t7 and 1 more", "plain"),
        ),
    ]
