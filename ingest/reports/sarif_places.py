"""Where a SARIF result is: its URI as a path, and its region."""

import re
from urllib.parse import unquote

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.records import Finding

_ABSOLUTE = re.compile(r"[A-Za-z][\w+.-]*:|[/\\]")


class Places:
    def __init__(self, run: Fields, tool: str) -> None:
        self._tool = tool
        self._bases = fields.child(run, "originalUriBaseIds")
        self._artifacts = fields.children(run, "artifacts")

    def finding(self, location: Fields, rule: str) -> Finding:
        """A region given only as offsets has no line."""
        region = fields.child(location, "physicalLocation", "region")
        uri = self._uri(fields.child(location, "physicalLocation", "artifactLocation"))
        return Finding(
            self._path(uri) if uri else None,
            rule,
            fields.position(region, "startLine"),
            fields.position(region, "startColumn"),
            fields.position(region, "endLine"),
            fields.position(region, "endColumn"),
        )

    def artifact_paths(self) -> list[str]:
        uris = (self._uri(fields.child(artifact, "location")) for artifact in self._artifacts)
        return [self._path(uri) for uri in uris if uri]

    def _uri(self, artifact: Fields) -> str | None:
        index = fields.integer(artifact, "index")
        if "uri" not in artifact and index is not None and 0 <= index < len(self._artifacts):
            artifact = fields.child(self._artifacts[index], "location")
        uri, followed = fields.text(artifact, "uri"), set()
        while uri and not _ABSOLUTE.match(uri) and (base_id := fields.text(artifact, "uriBaseId")):
            if base_id in followed:
                raise DamageError(f"its base URI '{base_id}' is defined by itself")
            followed.add(base_id)
            artifact = fields.child(self._bases, base_id)
            if base := fields.text(artifact, "uri"):
                uri = f"{base.removesuffix('/')}/{uri}"
        return uri

    def _path(self, uri: str) -> str:
        path = uri
        if uri.startswith("file:"):
            path = re.sub(r"^file:(?://(?:localhost(?=/))?)?", "", uri)
        elif self._tool == "pmd" or "\\" in uri:
            return uri  # no URI at all: PMD 6 writes the path as it is
        # Checkstyle escapes only these two, so any other `%` is part of the name.
        path = path.replace("%20", " ").replace("%22", '"') if self._tool == "checkstyle" else unquote(path)
        return re.sub(r"^/(?=[A-Za-z]:[/\\])", "", path)
