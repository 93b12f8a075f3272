"""Where a study keeps what applying its patches gave: one record a patch, and each distinct file once."""

from pathlib import Path

from pydantic import ValidationError

from lintlake.study.errors import InputError
from lintlake.study.layout import APPLIED_FOLDER
from lintlake.study.patches.records import Applied, Patch, blob_id
from lintlake.study.source import Source, decode

_MEND = f"Delete the folder {APPLIED_FOLDER}/, and run `lintlake run` again."


class PatchStore:
    def __init__(self, root: Path) -> None:
        self._folder = root / APPLIED_FOLDER
        self._texts: dict[str, str] = {}

    def record_path(self, patch: Patch) -> Path:
        return self._folder / "patches" / f"{patch.digest}.json"

    def blob_path(self, blob: str) -> Path:
        return self._folder / "files" / blob[:2] / blob[2:]

    def outcome(self, patch: Patch) -> Applied:
        if not patch.has_content:
            return Applied(status="missing" if patch.diff is None else "empty")
        path = self.record_path(patch)
        if not path.exists():
            return Applied(status="not_tried")
        try:
            return Applied.model_validate_json(Source(path).text)
        except ValidationError as cause:
            raise InputError(path, "it is damaged", _MEND) from cause

    def text(self, blob: str) -> str:
        if blob not in self._texts:
            path = self.blob_path(blob)
            content = path.read_bytes() if path.is_file() else None
            # A checkout that changes line ends would change it too.
            if content is None or blob_id(content, len(blob)) != blob:
                raise InputError(path, "this stored file is missing, or has been changed", _MEND)
            self._texts[blob] = decode(content) or ""
        return self._texts[blob]
