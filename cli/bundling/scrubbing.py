"""Takes secrets and absolute paths out of a study's files, and keeps account of what had to stay."""

import re
from collections import defaultdict
from enum import Enum, auto
from functools import lru_cache

from duckdb import DuckDBPyConnection

from lintlake.cli.bundling.containers import Edit, UnreadableError, edited
from lintlake.cli.bundling.credentials import apparent_secrets, is_secret_field
from lintlake.cli.bundling.private_paths import PrivatePaths
from lintlake.study.errors import InputError
from lintlake.study.stand_ins import REMOVED

PATH, SECRET, UNREAD = "an absolute path", "what looks like a secret", "content that cannot be searched"
_DIFF = re.compile(r"^(@@ -\d|diff --git )", re.MULTILINE)


class Kind(Enum):
    CODE = auto()  # what the study measures, and hashes: it is never changed
    DEFINITION = auto()  # tasks, tests, rules and models: a path there is meant, unless it is this machine's
    OUTPUT = auto()  # what tools and models wrote


class Scrubber:
    def __init__(
        self, connection: DuckDBPyConnection, paths: PrivatePaths, secrets: dict[str, str], keep_paths: bool
    ) -> None:
        """`secrets` are the user's own, each with where it came from."""
        self._paths, self._secrets, self._keep_paths = paths, secrets, keep_paths
        self.left: dict[str, dict[str, str]] = defaultdict(dict)  # by file and kind, an example
        # A record holds its solution's code among other text. What the code says must stay there too.
        self._in_code: set[str] = set()
        codes = connection.execute("select distinct code from raw.solution_files")
        while batch := codes.fetchmany(1000):
            for (code,) in batch:
                self._in_code.update(paths.pattern.findall(code), apparent_secrets(code))

    def file(self, name: str, data: bytes, kind: Kind) -> bytes:
        try:
            return edited(data, self.edit(name, kind))
        except UnreadableError:
            self.left[name][UNREAD] = ""
            return data

    def edit(self, name: str, kind: Kind) -> Edit:
        @lru_cache(maxsize=2**14)  # reports repeat their strings
        def edit(text: str, field: str) -> str:
            is_code = kind is Kind.CODE or (bool(field) and bool(_DIFF.search(text)))
            text = self._without_secrets(name, text, field, is_code)
            if "/" not in text and "\\" not in text:
                return text
            own_kind = Kind.CODE if is_code else kind
            return self._paths.pattern.sub(lambda found: self._path(name, found[0], own_kind), text)

        return edit

    def _without_secrets(self, name: str, text: str, field: str, is_code: bool) -> str:
        for secret, origin in self._secrets.items():
            if secret in text and is_code:
                raise InputError(
                    name,
                    f"its code holds the value of {origin}, and a bundle never changes code",
                    "Take it out or add the file to `ignore` under [paths], then build and bundle again.",
                )
        found = {*apparent_secrets(text), *(secret for secret in self._secrets if secret in text)}
        if is_secret_field(field, text):
            found.add(text)
        for secret in sorted(found, key=lambda secret: (-len(secret), secret)):
            if is_code or (secret in self._in_code and secret not in self._secrets):
                self.left[name].setdefault(SECRET, f"{secret[:4]}...")
            else:
                text = text.replace(secret, REMOVED)
        return text

    def _path(self, name: str, path: str, kind: Kind) -> str:
        is_own = self._paths.is_own(path)
        is_meant = kind is Kind.CODE or path in self._in_code or (kind is Kind.DEFINITION and not is_own)
        if not is_meant and not self._keep_paths:
            return self._paths.shortened(path)
        if is_own or PATH not in self.left[name]:
            self.left[name][PATH] = path
        return path
