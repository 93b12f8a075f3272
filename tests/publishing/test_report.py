import html
import re
import shutil

import duckdb
import pytest

from lintlake.cli.findings.smells import comparison
from lintlake.cli.older_marts import FIRST_RELEASE_VERDICTS
from lintlake.cli.records import records
from lintlake.cli.report.markup import prose
from lintlake.cli.wording import percentage
from support import lintlake, rows, value


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def section(page, name):
    return words(re.search(f'<section id="{name}">(.*?)</section>', page, re.DOTALL)[1])


def report_of(study, folder):
    lintlake("report", study, "--out", folder / "report.html")
    return (folder / "report.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def page(demo):
    return (demo / "exports/report.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def odd_report(odd_study, tmp_path_factory):
    report_of(odd_study, folder := tmp_path_factory.mktemp("odd-report"))
    return folder / "report.html"


def test_findings_and_the_audit_lead_and_all_nine_questions_follow(page):
    assert re.findall(r'<section id="(\w+)">', page)[:2] == ["findings", "audit"]
    assert len(re.findall(r"<small>\w+ paper, RQ\d</small>", page)) == 9
    findings = section(page, "findings")
    assert "generator-a has 46.9% more violations per solution than reference: 20.93 against 14.2" in findings
    assert re.search(r"rules of checkstyle, pmd and sonarqube \([\d.]+% to [\d.]+% of a subject", findings)
    assert "on 28 tasks (2 left out)" in findings
    assert "generator-b shows no clear difference" in findings
    assert "generator-b-sorald removed 43 of 43" in findings
    assert "cut off: spiral-order" in section(page, "notes")
    lead = page.partition('<section id="audit">')[0]
    assert lead.count("<figure>") == 1 and lead.count('class="headline"') <= 5


def test_each_kind_of_warning_shows_unfolded(demo, page):
    audit = re.search('<section id="audit">(.*?)</section>', page, re.DOTALL)[1]
    unfolded = words("".join(re.findall("<summary>.*?</summary>", audit)))
    firsts = rows(demo, "select arg_min(seen, warning_number) from study_warnings group by check_name")
    assert firsts and all(seen[:60] in unfolded for (seen,) in firsts)


def test_backticks_become_code_and_their_text_stays_text(page):
    assert prose("run `a <b>` & ``c``") == "run <code>a &lt;b&gt;</code> &amp; <code>c</code>"
    assert "`" not in re.sub(r"<(pre|script)>.*?</\1>", "", page, flags=re.DOTALL)


def test_patches_are_compared_with_the_gold_patch_and_get_no_fix_rate(patched_study, tmp_path):
    page = report_of(patched_study, tmp_path)
    findings = section(page, "findings")
    assert "agent submitted 15 patches: 12 applied, 1 resolved, 10 without a verdict" in findings
    assert "0.56 findings per patch in source files, and the gold patches 0.00, on 9 tasks" in findings
    assert "Suppressions added: 1 by agent. Tests deleted: 1 by agent. Tests skipped: 1 by agent." in words(
        page
    )
    assert "0.56 0.00 +0.56" in section(page, "patches")  # a count, and no percentage
    assert "branch 0 pkg/core.py 6 E711" in section(page, "patch_kinds")
    assert '<a href="#patch-1">' in page
    assert not re.search("fixed nothing|needless|fix rate|per solution", words(page), re.IGNORECASE)


def test_a_repair_has_its_share_of_solutions_with_a_new_finding(demo, page):
    sql = """select avg((not added_nothing)::integer) from repair_verdicts
             where subject = 'generator-b-sorald' and n_new is not null"""
    assert f"new finding, layout aside: {value(demo, sql):.1%}; 95% interval" in section(page, "additions")


def test_each_tables_sql_gives_its_rows(demo, page):
    tables = re.findall(r"<tbody>(.*?)</tbody>.*?<summary>SQL</summary><pre>(.*?)</pre>", page, re.DOTALL)
    assert len(tables) == page.count("<table>") > 20
    with duckdb.connect(demo / "warehouse.duckdb", read_only=True) as connection:
        for body, sql in tables:
            # Where subjects go across the top, several of its rows make one of the table's.
            assert 0 < body.count("<tr>") <= len(connection.execute(html.unescape(sql)).fetchall()), sql


def test_every_link_stays_within_the_file(page):
    targets = set(re.findall(r'<[^>]* (?:href|src)="(?!data:)([^"]*)"', page))
    assert {"#rule-1", "#repair-1"} <= targets <= {f"#{name}" for name in re.findall(r' id="([^"]+)"', page)}


def test_users_text_is_escaped_and_what_nothing_checked_is_unknown(odd_report):
    page = odd_report.read_text(encoding="utf-8")
    assert "<img src=x" not in page
    assert page.count("&lt;img src=x onerror=alert(1)&gt;") > 10
    assert "Cannot be compared: unanalysed" in section(page, "findings")
    for said in (
        "unchecked has no fix rate",
        "Whether unchecked added violations is unknown",
        "Whether the code still works after unchecked is unknown",
        "unanalysed has no task that can be counted",
    ):
        assert said in words(page)
    assert "The first 250 of" in section(page, "scenarios")


def test_counts_alone_give_amounts_and_say_what_is_missing(bare_study, tmp_path):
    page = report_of(bare_study, tmp_path)
    assert "one has 2.50 violations per solution, on 2 tasks." in section(page, "findings")
    assert "no baseline" in section(page, "findings")
    assert 'id="fixes"' not in page
    assert "no data for these:" in section(page, "reading")
    assert "no example code" in section(page, "reading")


def test_stale_marts_and_the_studys_own_files_are_refused(own_demo):
    assert "own files" in lintlake("report", own_demo, "--out", own_demo / "tasks.csv", status=1).stderr
    shutil.rmtree(own_demo / "exports")
    with duckdb.connect(own_demo / "warehouse.duckdb") as connection:
        connection.execute("update raw.meta set value = 'stale' where key = 'marts'")
    for command in ("report", "figures", "export"):
        assert "stale" in lintlake(command, own_demo, status=1).stderr
    assert not (own_demo / "exports").exists()


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({}, "m has 50.0% more violations per solution than b: 3.00 against 2.00, on 20 tasks. The 95%"),
        ({"ci_low": -0.1}, "no clear difference"),
        ({"ci_low": 0.0}, "includes zero"),
        ({"p_adjusted": 0.2}, "does not confirm it (p = 0.200)"),
        ({"ci_low": None, "why_no_statistics": "too few tasks"}, "no interval (too few tasks)"),
        ({"baseline_vs": 0.0, "increase_rate": None}, "no increase rate, since b has no violations"),
        ({"vs": None}, "unknown"),
        ({"increase_rate": -0.5, "ci_low": -0.7, "ci_high": -0.2}, "50.0% fewer"),
    ],
)
def test_a_sentence_claims_no_more_than_its_row(changed, said):
    row = {"n_tasks": 20, "n_excluded": 0, "vs": 3.0, "baseline_vs": 2.0, "increase_rate": 0.5}
    row |= {"ci_low": 0.2, "ci_high": 0.9, "p_adjusted": 0.01}
    row |= changed
    numbers = [f"{'null' if row[n] is None else row[n]} as {n}" for n in ("ci_low", "ci_high", "p_adjusted")]
    query = f"select {FIRST_RELEASE_VERDICTS['smell_rates']} from (select {', '.join(numbers)})"
    [verdicts] = records(duckdb.connect(), query)
    assert said in comparison("m", "b", row | verdicts)


def test_marts_that_lack_verdicts_on_significance_give_the_same_report(own_demo, page, tmp_path):
    with duckdb.connect(own_demo / "warehouse.duckdb") as connection:
        for mart in FIRST_RELEASE_VERDICTS:
            for column in ("is_clear", "is_significant"):
                connection.execute(f"alter table {mart} drop column if exists {column}")
    older = report_of(own_demo, tmp_path)
    derived = rf"\(select \*, {re.escape(FIRST_RELEASE_VERDICTS['smell_rates'])} from (\w+)\)"  # in the SQL
    for name in ("overall", "complexity", "types"):
        assert re.sub(derived, r"\1", section(older, name)) == section(page, name)
    assert re.findall('base64,[^"]+', older) == re.findall('base64,[^"]+', page)


def test_nearly_all_is_not_all():
    assert [percentage(rate) for rate in (0, 1, 0.9998, 0.0002)] == ["0.0%", "100.0%", "99.98%", "0.02%"]


@pytest.mark.real_tools
def test_in_a_browser_it_works_offline_and_leads_to_code(demo, odd_report, program):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=["--disable-quic"])
        tab, trouble = browser.new_page(offline=True), []
        tab.on("request", lambda asked: asked.url.startswith(("file:", "data:")) or trouble.append(asked.url))
        tab.on("console", lambda message: trouble.append(message.text))
        for path in (odd_report, demo / "exports/report.html"):
            tab.goto(path.as_uri())
            assert tab.locator("img").count() == tab.locator("figure").count() > 3
            assert tab.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
            for width in (400, 1280):
                tab.set_viewport_size({"width": width, "height": 800})
                assert tab.evaluate("document.documentElement.scrollWidth") <= width
        tab.get_by_text("Fix rate by rule").click()
        for name, code in (("S1118", "private "), ("broke tests", "+")):
            link = tab.locator("#fixes").get_by_role("link", name=name).first
            link.click()
            examples = tab.locator(link.get_attribute("href"))
            expect(examples).to_be_in_viewport(timeout=30_000)
            assert code in examples.inner_text()
        browser.close()
    assert not trouble


@pytest.mark.real_tools
def test_in_a_browser_tables_sort_by_value_filter_and_fit(demo, odd_report, program):
    from playwright.sync_api import sync_playwright

    overflowing = """[...document.querySelectorAll("details")].forEach(fold => fold.open = true),
        [document.documentElement, ...document.querySelectorAll(".scroll")]
            .filter(box => box.scrollWidth > box.clientWidth).map(box => box.innerText.slice(0, 80))"""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=["--disable-quic"])
        for has_scripts in (False, True):
            tab = browser.new_page(offline=True, java_script_enabled=has_scripts)
            for path in (odd_report, demo / "exports/report.html"):
                tab.goto(path.as_uri())
                assert bool(tab.locator("button, input").count()) == has_scripts
                for width in (390, 1280):
                    tab.set_viewport_size({"width": width, "height": 800})
                    assert tab.evaluate(overflowing) == []
        table = tab.locator("#overall details.fold").first
        subjects = table.locator("tbody tr:visible td:first-child")
        written = subjects.all_inner_texts()
        # They are -7.2%, -2.3%, +23.7%, +46.9% and unknown, which as text would come in another order.
        rising = ["generator-b-sorald", "generator-b", "(average)", "generator-a"]
        for expected in ([*rising, "reference"], [*reversed(rising), "reference"], written):
            table.get_by_role("button", name="Increase").click()
            assert subjects.all_inner_texts() == expected
        table.get_by_role("searchbox").fill("GENERATOR -7.2")
        assert subjects.all_inner_texts() == ["generator-b-sorald"]
        assert table.get_by_role("status").inner_text() == "1 of 5 rows"
        table.get_by_role("searchbox").fill("")
        assert subjects.all_inner_texts() == written
        browser.close()
