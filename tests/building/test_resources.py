import os
import subprocess
import sys

from support import lintlake, value, write

NEEDS_MORE_THAN_OUR_LIMIT = """
select case when parse_formatted_bytes(current_setting('memory_limit')) <= 2.7e9
    then error('Out of Memory Error') else count(*) end as n
from {{ ref('dim_subjects') }}
"""
KILLED_WITH_A_POOL = """
import os, signal
from lintlake.warehouse.steps.workers import worker_pool
pool = worker_pool(1)
print(pool.submit(abs, -7).result(), flush=True)
os.kill(os.getpid(), signal.SIGTERM)
"""


def test_a_users_limit_is_kept_and_named(own_demo):
    done = lintlake("build", own_demo, "--force", status=1, env=os.environ | {"LINTLAKE_MEMORY": "2MB"})
    assert "Out of Memory Error" in done.stderr
    assert "Raise LINTLAKE_MEMORY" in done.stderr


def test_our_own_limit_gives_way(own_demo):
    lintlake("build", write(own_demo, {"models/hungry.sql": NEEDS_MORE_THAN_OUR_LIMIT}))
    assert value(own_demo, "from hungry") == 4


def test_workers_end_with_a_killed_build():
    """The output's pipe closes only when the worker, which shares it, has ended."""
    done = subprocess.run([sys.executable, "-P", "-c", KILLED_WITH_A_POOL], capture_output=True, timeout=120)
    assert done.stdout.strip() == b"7"
