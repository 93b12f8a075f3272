import pytest


def sarif(*runs):
    return {"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "My Linter"}}} | run for run in runs]}


def result_at(uri, **artifact):
    return {
        "ruleId": "R1",
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri} | artifact}}],
    }


def test_each_run_is_a_report(read_all):
    first, second = read_all(sarif({"results": [result_at("a.c")]}, {"results": None}))
    assert (first.tool, first.records, first.unusable) == ("my-linter", 1, None)
    assert "no `results`" in second.unusable


@pytest.mark.parametrize(
    ("uri", "path"),
    [
        ("file:///a%20b/%C3%A9.c", "/a b/é.c"),
        ("file:/C:/x/a.c", "C:/x/a.c"),
        ("file:src/a.c", "src/a.c"),
        ("src/Java%252F0/a.c", "src/Java%2F0/a.c"),
        ("D:\\a%20b\\a.c", "D:\\a%20b\\a.c"),
    ],
)
def test_uris_become_paths(read, uri, path):
    assert read(sarif({"results": [result_at(uri)]})).findings[0].path == path


def test_base_uris_chain_but_do_not_loop(read, refusal, samples):
    assert read(samples / "sarif/uri-base-ids.sarif").findings[1].path == "src/io/kb.c"
    bases = {"A": {"uri": "a/", "uriBaseId": "A"}}
    assert "by itself" in refusal(
        sarif({"originalUriBaseIds": bases, "results": [result_at("x", uriBaseId="A")]})
    )


def test_suppressions_hide_what_the_sample_says_they_hide(read, samples):
    # The sample's last message contradicts the rule that only accepted suppressions hide.
    findings = read(samples / "sarif/suppressions.sarif").findings[:-1]
    assert [f.state == "open" for f in findings] == ["is visible" in f.message for f in findings]


def test_messages_levels_and_rules_come_from_the_driver(read, samples):
    message = read(samples / "sarif/message-arguments.sarif").findings[0].message
    assert message == "Variable 'x' was used without being initialized."
    tool = {"driver": {"name": "t", "rules": [{"id": "R7", "defaultConfiguration": {"level": "error"}}]}}
    finding = read(sarif({"tool": tool, "results": [{"ruleIndex": 0}]})).findings[0]
    assert (finding.rule, finding.severity, finding.path) == ("R7", "error", None)


def test_offsets_give_no_line(read):
    result = result_at("a.c")
    result["locations"][0]["physicalLocation"]["region"] = {"charOffset": 40, "charLength": 2}
    assert read(sarif({"results": [result]})).findings[0].start_line is None


def test_only_pmd_counts_each_location(read, samples):
    result = result_at("a.c")
    result["locations"] *= 2
    assert read(sarif({"results": [result]})).records == 1
    assert len(read(samples / "pmd/pmd6.40-merged-locations.sarif").findings) == 2


def test_a_failed_run_is_not_clean(read, refusal):
    report = read(sarif({"results": [], "invocations": [{"executionSuccessful": False}]}))
    assert [failure.path for failure in report.failures] == [None]
    assert "failed" in report.unusable
    assert "no run" in refusal(sarif())
    assert "only 2.1.0" in refusal({"version": "1.0.0", "runs": []})
