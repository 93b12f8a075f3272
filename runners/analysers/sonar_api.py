"""Reads a project from SonarQube's web API."""

import os
from collections.abc import Iterator
from typing import Any

import requests
from requests.adapters import HTTPAdapter, Retry

from lintlake.study.errors import LintlakeError
from lintlake.study.runner_settings import Sonarqube

CAP = 10_000  # a search gives no more results than this, and some servers stop counting there too
_PAGE = 500
_RULES_PER_QUERY = 100
Json = dict[str, Any]


class SonarApi:
    def __init__(self, settings: Sonarqube) -> None:
        self._settings, self._session = settings, requests.Session()
        retry = Retry(6, connect=1, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
        self._session.mount(settings.url, HTTPAdapter(max_retries=retry))
        if token := os.environ.get(settings.token_variable, "").strip():
            self._session.auth = token, ""

    def error(self, cause: str, mend: str = "Check the subject's [sonarqube] settings.") -> LintlakeError:
        return LintlakeError(f"SonarQube at {self._settings.url}: {cause}. {mend}")

    def _get(self, action: str, **query: str | int | None) -> requests.Response:
        query = {"branch": self._settings.branch, "organization": self._settings.organization, **query}
        try:
            answer = self._session.get(f"{self._settings.url}/api/{action}", params=query, timeout=120)
        except requests.RequestException as cause:
            raise self.error(f"{action} got no answer ({type(cause).__name__})") from cause
        if answer.status_code in (401, 403):
            raise self.error(
                f"it refused {action} ({answer.status_code})",
                f"Set {self._settings.token_variable} to a user token that may browse and see source code.",
            )
        if not answer.ok:
            raise self.error(f"{action} failed ({answer.status_code}: {answer.text[:200]})")
        return answer

    def _json(self, action: str, key: str, **query: str | int | None) -> Json:
        try:
            found = self._get(action, **query).json()
        except ValueError:
            found = None
        if not isinstance(found, dict) or key not in found:
            raise self.error(f"its answer to {action} is not SonarQube's")
        return found

    def _search(self, action: str, key: str, cap: int | None = None, **query: str) -> list[Json] | None:
        """Every result, or None if there are too many to page through."""
        found: dict[str, Json] = {}
        page, total = 0, 1
        while page * _PAGE < total:
            page += 1
            answer = self._json(action, key, **query, ps=_PAGE, p=page)
            total = answer.get("paging", answer)["total"]
            if cap and total >= cap:
                return None
            found |= {entry["key"]: entry for entry in answer[key]}
        if len(found) != total:
            raise self.error(f"{action} gave {len(found):,} of {total:,} results", "Run the command again.")
        return list(found.values())

    def version(self) -> str:
        return self._get("server/version").text.strip()[:40]

    def analysed_at(self) -> str:
        project = self._json("components/show", "component", component=self._settings.project)["component"]
        if "analysisDate" not in project:
            raise self.error(f"it has never analysed {self._settings.project}", "Run the scanner first.")
        return str(project["analysisDate"])

    def files(self) -> list[Json]:
        query = {"component": self._settings.project, "qualifiers": "FIL"}
        return self._search("components/tree", "components", None, **query) or []

    def source(self, key: str) -> str:
        return self._get("sources/raw", key=key).content.decode("utf-8", "replace")

    def active_rules(self, languages: set[str]) -> list[str]:
        """Without the hotspots' rules: `issues/search` leaves hotspots out, so they would look clean."""
        answer = self._json("qualityprofiles/search", "profiles", project=self._settings.project)
        return [
            rule["key"]
            for profile in answer["profiles"]
            if profile["language"] in languages
            for rule in self._search("rules/search", "rules", activation="true", qprofile=profile["key"])
            or ()
            if rule.get("type") != "SECURITY_HOTSPOT"
        ]

    def issues(self, files: list[str], rules: list[str]) -> Iterator[Json]:
        """Open issues. A search that meets the cap is split by file, and one file's by rule."""
        if (found := self._issues(files)) is not None:
            yield from found
        elif len(files) > 1:
            yield from self.issues(files[: len(files) // 2], rules)
            yield from self.issues(files[len(files) // 2 :], rules)
        else:
            parts = [rules[at : at + _RULES_PER_QUERY] for at in range(0, len(rules), _RULES_PER_QUERY)]
            found = [issue for part in parts for issue in self._by_rule(files[0], part)]
            if len(found) < CAP:
                raise self.error(f"{files[0]} has issues of rules outside its profile", "Scan it again.")
            yield from found

    def _by_rule(self, file: str, rules: list[str]) -> list[Json]:
        if (found := self._issues([file], rules=",".join(rules))) is not None:
            return found
        if len(rules) == 1:
            raise self.error(
                f"{rules[0]} alone meets the cap of {CAP:,} issues in {file}", "Turn that rule off."
            )
        return self._by_rule(file, rules[: len(rules) // 2]) + self._by_rule(file, rules[len(rules) // 2 :])

    def _issues(self, files: list[str], **query: str) -> list[Json] | None:
        # SonarQube 10.2 renamed the parameter, and every version ignores one that it does not know.
        keys = dict.fromkeys(("componentKeys", "components"), ",".join(files))
        return self._search("issues/search", "issues", CAP, **keys, **query, resolved="false", s="FILE_LINE")
