import tarfile
from pathlib import Path

import duckdb
import pytest

from lintlake.ingest.meta import FORMAT_VERSION, read_meta
from lintlake.warehouse.migrations import migrate
from support import CHECKOUT

RAW_COLUMNS = """
    select table_name, column_index, column_name, data_type from duckdb_columns()
    where schema_name = 'raw' order by all
"""


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*.tar.xz")), ids=lambda path: path.name)
def stored(request, tmp_path):
    with tarfile.open(request.param) as archive:
        archive.extractall(tmp_path, filter="data")
    with duckdb.connect(tmp_path / "study" / "warehouse.duckdb") as connection:
        yield connection


def test_a_migrated_warehouse_has_the_tables_of_a_new_one(stored):
    migrate(stored)
    migrate(stored)
    with duckdb.connect() as new:
        new.execute((CHECKOUT / "ingest" / "schema.sql").read_text(encoding="utf-8"))
        assert stored.execute(RAW_COLUMNS).fetchall() == new.execute(RAW_COLUMNS).fetchall()
    assert read_meta(stored)["format_version"] == str(FORMAT_VERSION)


def test_a_step_that_fails_changes_nothing(stored):
    stored.execute("drop table raw.failures")
    before = stored.execute(RAW_COLUMNS).fetchall(), read_meta(stored)
    with pytest.raises(duckdb.CatalogException):
        migrate(stored)
    assert (stored.execute(RAW_COLUMNS).fetchall(), read_meta(stored)) == before
