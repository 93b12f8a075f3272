import gzip
import io
import json
import zipfile
from pathlib import Path

import duckdb
import pytest

from lintlake.cli.bundling.private_paths import PrivatePaths
from lintlake.cli.bundling.scrubbing import UNREAD, Kind, Scrubber
from lintlake.ingest.store import create_schema
from lintlake.study.errors import InputError

OWN = "0wn-secret-value-1"


@pytest.fixture(scope="module")
def connection():
    with duckdb.connect() as connection:
        create_schema(connection)
        connection.execute(
            """insert into raw.tasks (task_id) values ('t1'), ('Java/7');
               insert into raw.subjects (subject) values ('gpt');
               insert into raw.solution_files (file, code) values ('src/A.java', 'open("/tmp/in/data.txt")');
               insert into raw.locations (path) values ('/odd/r&d team/t1/A.java')"""
        )
        yield connection


@pytest.fixture
def scrubber(connection):
    paths = PrivatePaths(connection, [Path("/srv/my study"), Path("/data/t1/jdoe/reports")], [])
    return Scrubber(connection, paths, {OWN: "MY_KEY"}, keep_paths=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/home/jdoe/x/gpt/run/t1/src/A.java:3: bad", "folderA/gpt/run/t1/src/A.java:3: bad"),
        ("/home/gpt/A.java", "folderA/A.java"),
        ("/home/jdoe/x/Java%2F7/sample-1/A.java", "folderA/Java%2F7/sample-1/A.java"),
        ("/home/jdoe/x/Java/7/A.java", "folderA/Java/7/A.java"),
        ("/tmp/a/A.java, /tmp/b/A.java, /tmp/a/B.java", "folderA/A.java, folderB/A.java, folderA/B.java"),
        ("[WARN] C:\\Users\\Jane Doe\\x\\t1\\A.java:1:", "[WARN] folderA\\t1\\A.java:1:"),
        ("\\\\server\\share\\jdoe\\A.java", "folderA\\A.java"),
        ('uri="file:///C:/Users/jdoe/t1/A.java"', 'uri="file:///folderA/t1/A.java"'),
        ("file:///any/jdoe/project/", "file:///folderA/"),
        ('name="/odd/r&amp;d team/t1/A.java"', 'name="folderA/t1/A.java"'),
        ("file:///odd/r&d%20team/t1/A.java", "file:///folderA/t1/A.java"),
        ("/data/t1/jdoe/logs/run.log", "folderA/run.log"),  # that t1 is no task's folder
        ("cd /srv/my study && gcc -I/home/jdoe/include", "cd folderA && gcc -IfolderB"),
        ("\x1b[1m/Users/jdoe/a.py\x1b[0m ../../home/jdoe/b.py", "\x1b[1mfolderA/a.py\x1b[0m folderB/b.py"),
        ('{"a": "x\\n\\/home\\/jos\\u00e9\\/a.py", "n": 1.50}', '{"a": "x\\nfolderA/a.py", "n": 1.50}'),
        ("https://jdoe:pw@example.org/a?api_key=abc12345x", "https://REMOVED@example.org/a?api_key=REMOVED"),
        (
            '<property name="sonar.token" value="abc12345x"/>',
            '<property name="sonar.token" value="REMOVED"/>',
        ),
        ('{"api_key": "abcdefgh12345678"}', '{"api_key": "REMOVED"}'),
        (f"said {OWN}", "said REMOVED"),
        ("https://example.org/home/docs/a.html </data> GET /api/users a/tmp/b", None),
        ("cannot open /tmp/in/data.txt", None),  # the code says so
        ('{"key": "AYx1234567890abcdefg", "token": "def", "patch": "@@ -1 +1 @@\\n+/home/a/b"}', None),
    ],
)
def test_text_loses_only_what_is_private(scrubber, text, expected):
    assert scrubber.file("f", text.encode(), Kind.OUTPUT).decode() == (expected or text)


def test_text_is_found_however_it_is_saved(scrubber):
    from pyarrow import Table, parquet

    def scrubbed(data):
        return scrubber.file("f", data, Kind.OUTPUT)

    path, short = "/home/jos\u00e9/t1/A.java", "folderA/t1/A.java"
    assert scrubbed(path.encode("utf-16")).decode("utf-16") == short
    assert gzip.decompress(scrubbed(gzip.compress(json.dumps([path]).encode()))).decode() == f'["{short}"]'
    with zipfile.ZipFile(workbook := io.BytesIO(), "w") as archive:
        archive.writestr("workbook.xml", f'<absPath url="{path}"/>')
    assert short.encode() in zipfile.ZipFile(io.BytesIO(scrubbed(workbook.getvalue()))).read("workbook.xml")
    parquet.write_table(Table.from_pylist([{"file": path}]), table := io.BytesIO())
    assert parquet.read_table(io.BytesIO(scrubbed(table.getvalue()))).to_pylist() == [{"file": short}]
    assert scrubbed(f"caf\u00e9 {path}".encode("cp1252")).decode("cp1252") == "caf\u00e9 folderB/t1/A.java"
    assert not scrubber.left
    assert scrubbed(b"\0\1") == b"\0\1" and UNREAD in scrubber.left["f"]


def test_code_that_holds_the_users_own_key_is_refused(scrubber):
    with pytest.raises(InputError, match="the value of MY_KEY"):
        scrubber.file("A.java", f'String key = "{OWN}";'.encode(), Kind.CODE)
