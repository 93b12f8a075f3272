"""The pull from SonarQube, against a server on loopback that keeps to the web API's documented limits."""

import base64
import json
from collections import Counter
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

import pytest
from running import covered, findings, records, snapshot

from support import lintlake, rows, write

TOKEN = "squ_made_up_0123456789"
RULES = ["java:S109", "java:S117", "java:S1118"]
ACTIVE = [
    *({"key": rule, "type": "CODE_SMELL"} for rule in RULES),
    {"key": "java:S2245", "type": "SECURITY_HOTSPOT"},
]
CODE = "class Solution {\n" + "    int a;\n" * 50 + "}\n"
# One file is past the cap by itself, and two more are together.
COUNTS = {"huge": 10_500, "large1": 6_000, "large2": 6_000, "small": 3, "clean": 0}


class Sonarqube(BaseHTTPRequestHandler):
    def do_GET(self):
        server, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        server.calls.append(address.path)
        size, page = int(query.get("ps", 100)), int(query.get("p", 1))

        def paged(key, entries):
            paging = {"pageIndex": page, "pageSize": size, "total": len(entries)}
            return {"paging": paging, key: entries[(page - 1) * size : page * size]}

        if self.headers["Authorization"] != "Basic " + base64.b64encode(f"{TOKEN}:".encode()).decode():
            return self.answer("", 401)
        if size > 500 or size * page > 10_000:
            return self.answer({"errors": [{"msg": "Can return only the first 10000 results."}]}, 400)
        if address.path == "/api/issues/search" and server.busy:
            server.busy -= 1
            return self.answer("", 503)
        answers = {
            "server/version": lambda: "10.6.0.92116",
            "components/show": lambda: {"component": {"key": "p", "analysisDate": server.analysed}},
            "components/tree": lambda: paged(
                "components", [{"key": key, "path": key[2:], "language": "java"} for key in server.files]
            ),
            "sources/raw": lambda: server.files[query["key"]],
            "qualityprofiles/search": lambda: {"profiles": [{"key": "q", "language": "java"}]},
            "rules/search": lambda: paged("rules", ACTIVE),
            "issues/search": lambda: paged("issues", self.issues(query)),
        }
        return self.answer(answers[address.path.removeprefix("/api/")]())

    def issues(self, query):
        files, rules = query["components"].split(","), query.get("rules", ",".join(RULES)).split(",")
        return [
            issue
            for issue in self.server.issues
            if issue["component"] in files
            and issue["rule"] in rules
            and not (query.get("resolved") == "false" and "resolution" in issue)
        ]

    def answer(self, body, status=200):
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def key_of(task):
    return f"p:code/{task}/Solution.java"


def issue(task, number, **more):
    line, column = 2 + number % 50, number // 50
    return {
        "key": f"{task}-{number}",
        "rule": RULES[number % 3],
        "component": key_of(task),
        "status": "OPEN",
        "line": line,
        "textRange": {"startLine": line, "endLine": line, "startOffset": column, "endOffset": column + 1},
        "message": "found",
        "author": "someone@example.org",
        **more,
    }


@pytest.fixture
def sonar(serve, monkeypatch, tmp_path):
    monkeypatch.setenv("SONAR_TOKEN", TOKEN)
    server = serve(Sonarqube)
    server.calls, server.busy, server.analysed = [], 0, "2025-01-01T00:00:00+0000"
    server.files = {key_of(task): CODE for task in COUNTS}
    server.issues = [issue("small", number) for number in range(3)]
    settings = f'analyze.tools = "sonarqube"\n[subjects.a.sonarqube]\nurl = "{server.url}"\nproject = "p"'
    write(tmp_path, {"study.toml": settings, **{f"subjects/a/code/{t}/Solution.java": CODE for t in COUNTS}})
    return server


def test_the_pull_is_complete_beyond_the_cap(sonar, tmp_path):
    sonar.issues = [issue(task, number) for task, count in COUNTS.items() for number in range(count)]
    sonar.issues.append(issue("clean", 0, status="CLOSED", resolution="FIXED"))
    sonar.busy = 1
    write(tmp_path, {"subjects/a/code/unscanned/Solution.java": CODE})
    assert "other code: unscanned" in lintlake("run", tmp_path).stdout
    counted = rows(tmp_path, "select task_id, status, n_violations from fct_analyses")
    assert set(counted) == {*((t, "analysed", n) for t, n in COUNTS.items()), ("unscanned", "not_run", None)}
    [record] = records(tmp_path, "sonarqube")
    assert (record["version"], record["rules"]) == ("10.6.0.92116", ["S109", "S1118", "S117"])
    kept = b"".join(snapshot(tmp_path / "subjects").values())
    assert TOKEN.encode() not in kept and b"someone@" not in kept


def test_it_pulls_again_only_after_a_new_analysis(sonar, tmp_path):
    lintlake("analyze", tmp_path)
    sonar.calls.clear()
    assert "0 done, 5 done before" in lintlake("analyze", tmp_path).stdout
    assert "/api/issues/search" not in sonar.calls
    sonar.analysed, sonar.issues = "2025-02-02T00:00:00+0000", [issue("clean", 0)]
    lintlake("analyze", tmp_path)
    assert findings(tmp_path, "sonarqube") == Counter([("clean", "S109", 2, 1)])


def test_hotspots_rules_are_not_on_record_even_after_an_earlier_releases_pull(sonar, tmp_path):
    lintlake("analyze", tmp_path)
    [path] = tmp_path.glob("subjects/a/reports/*.coverage.json")
    # As release 1043459 recorded this project and analysis date.
    earlier = {"rules": ["S109", "S1118", "S117", "S2245"], "configuration": "60617bc817db8679"}
    path.write_text(json.dumps(json.loads(path.read_text()) | earlier))
    assert ": 5 done\n" in lintlake("analyze", tmp_path).stdout
    assert [record["rules"] for record in records(tmp_path, "sonarqube")] == [["S109", "S1118", "S117"]]


def test_issues_that_a_build_could_not_read_are_not_recorded(sonar, tmp_path):
    sonar.issues[0]["textRange"]["startLine"] = "second"
    assert "its issues cannot be read" in lintlake("analyze", tmp_path, status=1).stderr
    assert not covered(tmp_path, "sonarqube")


def test_code_that_the_server_has_not_seen_is_not_covered(sonar, tmp_path):
    sonar.files[key_of("small")] = "class Older {}\n"
    assert "other code: small" in lintlake("analyze", tmp_path).stdout
    assert covered(tmp_path, "sonarqube") == sorted(COUNTS.keys() - {"small"})
    assert not findings(tmp_path, "sonarqube")


def test_what_cannot_be_complete_is_refused(sonar, tmp_path):
    sonar.issues = [issue("huge", 3 * number) for number in range(10_001)]
    assert "java:S109 alone meets the cap" in lintlake("analyze", tmp_path, status=1).stderr
    assert not covered(tmp_path, "sonarqube")


def test_a_wrong_token_names_its_variable(sonar, tmp_path, monkeypatch):
    monkeypatch.setenv("SONAR_TOKEN", "wrong-token")
    said = lintlake("analyze", tmp_path, status=1).stderr
    assert "Set SONAR_TOKEN" in said and "wrong-token" not in said
