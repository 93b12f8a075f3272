"""`bundle.json`: what a bundle holds, and what made it."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from lintlake.cli.bundling.archive import ASK_AGAIN
from lintlake.ingest.fingerprints import code_fingerprint, library_versions
from lintlake.study.errors import InputError

MANIFEST = "bundle.json"
STUDY = "study"
OUTSIDE = "outside"  # inputs that lay outside the study's folder
RESULTS = "results"
_FORMAT = 1


class Manifest(BaseModel):
    bundle_format: int = _FORMAT
    versions: dict[str, str]  # of lintlake, Python and the libraries
    code: str  # tells two checkouts of one version apart
    tools: list[dict[str, Any]]  # that wrote the reports
    skip_bad: bool
    own_tables: list[str]  # the results that the study's own models gave
    not_removed: dict[str, list[str]]  # by file, the kinds of private text that it may still hold
    files: dict[str, str]  # SHA-256, by name

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_bytes(json.dumps(self.model_dump(), indent=1).encode() + b"\n")


def installed_versions() -> dict[str, str]:
    return {"lintlake": version("lintlake"), **library_versions()}


def installed_code() -> str:
    return code_fingerprint("analysis", "dbt_project", "ingest", "study", "warehouse")


def read_manifest(bundle: Path, folder: Path) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise InputError(bundle, f"it is not a lintlake bundle, having no {MANIFEST}", ASK_AGAIN)
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except ValidationError as cause:
        problem = cause.errors()[0]["msg"]
        raise InputError(bundle, f"its {MANIFEST} is damaged ({problem})", ASK_AGAIN) from cause
    if manifest.bundle_format > _FORMAT:
        raise InputError(
            bundle,
            f"it has format {manifest.bundle_format}, and this lintlake reads up to {_FORMAT}",
            "Upgrade lintlake.",
        )
    return manifest
