"""Has dbt compile our project once for a machine. Its SQL is the same for every study."""

import gzip
import json
import tempfile
import zlib
from collections import defaultdict
from contextlib import suppress
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from lintlake.ingest.fingerprints import code_fingerprint
from lintlake.warehouse.dbt_project import lay_out_project
from lintlake.warehouse.dbt_runner import run_dbt_quietly
from lintlake.warehouse.executing import Step

# dbt names the database in every relation. Without this name, the SQL runs on any warehouse.
_DATABASE = "lintlake_compiled"


def compiled_steps() -> str:
    """A JSON list of `Step`s, in an order in which they can run."""
    cached = user_cache_path("lintlake") / "compiled" / f"{code_fingerprint('dbt_project', 'warehouse')}.gz"
    with suppress(OSError, EOFError, zlib.error):  # gzip's checksum shows damage
        if steps := gzip.decompress(cached.read_bytes()).decode():
            return steps
    steps = json.dumps(_steps(_compile()))
    with suppress(OSError):  # without a cache, each build compiles
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            (Path(folder) / cached.name).write_bytes(gzip.compress(steps.encode()))
            (Path(folder) / cached.name).replace(cached)
    return steps


def _compile() -> dict[str, Any]:
    """The nodes and sources of dbt's manifest."""
    with tempfile.TemporaryDirectory() as folder:
        project = lay_out_project(Path(folder))
        arguments = ["compile", "--exclude", "resource_type:unit_test", "--no-populate-cache"]
        run_dbt_quietly("Compiling the models, once", project, project / f"{_DATABASE}.duckdb", arguments)
        manifest = json.loads((project / "target" / "manifest.json").read_bytes())
    return {**manifest["nodes"], **manifest["sources"]}


def _steps(nodes: dict[str, Any]) -> list[Step]:
    needs = {
        key: sorted(nodes.keys() & node.get("depends_on", {}).get("nodes", []))
        for key, node in sorted(nodes.items())
    }
    ordered = [nodes[key] for key in TopologicalSorter(needs).static_order()]
    hooks = [node for node in ordered if "on-run-start" in node["tags"]]
    tables = [
        node for node in ordered if node["resource_type"] in ("seed", "model") and node["relation_name"]
    ]
    tests = [node for node in ordered if node["resource_type"] == "test"]
    schemas = sorted({node["schema"] for node in tables})
    setting_up = [
        *(Step(node["name"], "sql", _code(node)) for node in hooks),
        *(Step(schema, "sql", f"create schema if not exists {schema}") for schema in schemas),
    ]
    positions = {node["unique_id"]: number for number, node in enumerate([*tables, *tests], len(setting_up))}

    def waits_for(key: str) -> set[int]:
        """An ephemeral model is no step, so its own parents count."""
        parents = ({positions[parent]} if parent in positions else waits_for(parent) for parent in needs[key])
        return {len(setting_up) - 1}.union(*parents)

    steps = [*map(_table_step, tables), *(Step(node["name"], "test", _code(node)) for node in tests)]
    sources = [node for node in ordered if node["resource_type"] == "source"]
    return [
        *(step._replace(needs=list(range(number))) for number, step in enumerate(setting_up)),
        *(step._replace(needs=sorted(waits_for(key))) for step, key in zip(steps, positions, strict=True)),
        *(
            _describing_step(layer, [positions.get(node["unique_id"], len(setting_up) - 1) for node in layer])
            for layer in _layers([*sources, *tables])
        ),
    ]


def _layers(nodes: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """A commit for each table's descriptions would cost more, and one for all could only come last."""
    layers = defaultdict(list)
    for node in nodes:
        layers[node["fqn"][1] if node["resource_type"] == "model" else "inputs"].append(node)
    return list(layers.values())


def _describing_step(nodes: list[dict[str, Any]], needs: list[int]) -> Step:
    descriptions = {
        node["relation_name"].removeprefix(f'"{_DATABASE}".'): [
            node["description"].strip(),
            {name.lower(): column["description"].strip() for name, column in node["columns"].items()},
        ]
        for node in nodes
    }
    return Step("descriptions", "descriptions", json.dumps(descriptions), needs=sorted(set(needs)))


def _table_step(node: dict[str, Any]) -> Step:
    name, table = node["name"], f'"{node["schema"]}"."{node["alias"]}"'
    if node["resource_type"] == "seed":
        types = node["config"]["column_types"]
        rows = f"from read_csv($file, columns = {types}, header = true, auto_detect = false)"
        return Step(name, "seed", f"create or replace table {table} as {rows}", node["original_file_path"])
    if node["language"] == "python":
        return Step(name, "python", _code(node), table)
    if node["config"]["materialized"] == "batched_table":
        return Step(name, "batched", _code(node), table)
    return Step(name, "sql", f"create or replace table {table} as (\n{_code(node)}\n)")


def _code(node: dict[str, Any]) -> str:
    """A Python model has the name within strings, where its quotes are escaped."""
    return str(node["compiled_code"]).replace(f'"{_DATABASE}".', "").replace(f'\\"{_DATABASE}\\".', "")
