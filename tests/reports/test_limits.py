"""Damaged and oversized files are refused with their cause."""

import gzip
import io
import zipfile

import pytest

from lintlake.study import limits


def test_entities_are_never_expanded_or_fetched(refusal, tmp_path):
    (tmp_path / "outside").write_text("contents")
    for definition in ('"text"', f'SYSTEM "{(tmp_path / "outside").as_uri()}"'):
        cause = refusal(f'<!DOCTYPE pmd [<!ENTITY e {definition}>]><pmd version="7">&e;</pmd>')
        assert "entity 'e'" in cause


def test_an_external_dtd_is_not_loaded(read, refusal, tmp_path):
    (tmp_path / "rules.dtd").write_text('<!ATTLIST pmd version CDATA "9.9"><!ENTITY e "text">')
    doctype = f'<!DOCTYPE pmd SYSTEM "{(tmp_path / "rules.dtd").as_uri()}">'
    assert read(f"{doctype}<pmd/>").version is None
    assert "entity 'e'" in refusal(f"{doctype}<pmd>&e;</pmd>")


def test_nesting(read, refusal):
    def suites(depth):
        return "<testsuite>" * depth + "</testsuite>" * depth

    assert read(suites(limits.MAX_NESTING)).tool == "junit"
    assert "nests deeper" in refusal(suites(limits.MAX_NESTING + 1))
    assert "nesting" in refusal("[" * 500_000)


def test_size_and_expansion(refusal, monkeypatch):
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", 1000)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/workbook.xml", b" " * 10**6)
    assert "unpacks past" in refusal(archive.getvalue())
    assert "unpacks past" in refusal(gzip.compress(b" " * 10**6))
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 3)
    assert "larger than" in refusal("<pmd/>")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (gzip.compress(b"<pmd/>", mtime=0)[:-6], "damaged gzip"),
        (b"PK\x03\x04broken", "damaged archive"),
        ('"Problem","File","Rule"\n"1","A.java","Sho', "not a complete CSV"),
        ('<pmd><file name="A"><violation beginline="x" rule="R"/></file></pmd>', "'beginline' is 'x'"),
        ('<pmd><file name="A"><violation beginline="99999999999" rule="R"/></file></pmd>', "whole number"),
        ('<pmd><file name="A"><violation beginline="1"/></file></pmd>', "no 'rule'"),
        ('{"pmdVersion": "7"}', "no 'files'"),
        ('{"pmdVersion": "7", "files": {}}', "not a list"),
        ('"row": 1}},\n{"code": "F401", "filename": "a.py", "location": {}}\n]', "outside its JSON"),
    ],
)
def test_damage_is_named(refusal, content, cause):
    assert cause in refusal(content)


def test_half_a_surrogate_pair_does_not_reach_the_database(read):
    report = read([{"code": "F401", "filename": "a.py", "location": {}, "message": "\ud83d!"}])
    assert report.findings[0].message == "?!"


def test_xml_longer_than_one_chunk(read):
    violation = '<violation beginline="1" rule="R">déjà vu</violation>'
    report = read(f'<pmd><file name="A.java">{violation * 45_000}</file></pmd>\n[INFO] Done.')
    assert (report.records, {finding.message for finding in report.findings}) == (45_000, {"déjà vu"})
