import csv
import io
import json

import openpyxl
import pytest

from lintlake.analysis.excerpts import paired_excerpts
from lintlake.cli.label_scores import scores
from lintlake.ingest.labels import read_labellers
from lintlake.study.errors import LintlakeError
from support import lintlake, rows, write

REPAIR = "generator-b-sorald"


def drawn(study, path, *options):
    lintlake("labels", "draw", study, "--subject", REPAIR, "--out", path, *options)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def saved(records, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, records[0], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


def scored(folder, files):
    return scores(read_labellers(write(folder, files), [folder / name for name in files]), 0.7)


def test_a_sample_is_seeded_has_every_rule_and_shows_the_code(demo, tmp_path):
    options = "--change", "persisting", "--size", "120"
    sample = drawn(demo, tmp_path / "one.csv", *options)
    assert sample == drawn(demo, tmp_path / "same.csv", *options)
    assert sample != drawn(demo, tmp_path / "other.csv", *options, "--seed", "1")
    assert len({row["item"] for row in sample}) == len(sample) == 120
    strata = (
        "select tool, rule, count(*) from fct_violation_changes where subject = ? and change = 'persisting'"
    )
    assert {(row["tool"], row["rule"], int(row["n_of_rule"])) for row in sample} == {
        *rows(demo, f"{strata} group by all", REPAIR)
    }
    for row in (row for row in sample if row["after_line"]):
        code = (demo / "subjects" / REPAIR / "code" / row["task_id"] / row["file"]).read_text().splitlines()
        marked = f"{row['after_line']}> {code[int(row['after_line']) - 1]}".rstrip()
        assert marked in row["after_code"].splitlines()
    assert not [cell for row in sample for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_a_size_too_small_for_every_rule_is_explained(demo, tmp_path):
    done = lintlake("labels", "draw", demo, "--subject", REPAIR, "--out", tmp_path / "a.csv", "--size", "1")
    assert "more than 1, since every rule" in done.stdout


def test_drawing_never_overwrites_labels(demo, tmp_path):
    path = write(tmp_path, {"mine.csv": "hours of work"}) / "mine.csv"
    done = lintlake("labels", "draw", demo, "--subject", REPAIR, "--out", path, status=1)
    assert "may hold labels" in done.stderr
    assert path.read_text() == "hours of work"


def test_labels_come_back_from_a_german_csv_and_a_resorted_workbook(demo, tmp_path):
    sample = drawn(demo, tmp_path / "sample.csv", "--method", "paper", "--change", "fixed", "--size", "50")[
        :50
    ]
    first = [
        row | {"label": "WAHR" if n < 25 else "FALSCH", "note": "größer"} for n, row in enumerate(sample)
    ]
    write(tmp_path, {"first.csv": saved(first, ";").encode("cp1252")})
    book = openpyxl.Workbook()
    book.active.append(list(sample[0]))
    for n, row in reversed(list(enumerate(sample))):
        book.active.append(list((row | {"label": n < 20 or 25 <= n < 35}).values()))
    book.save(tmp_path / "second.xlsx")

    done = lintlake("labels", "score", demo, tmp_path / "first.csv", tmp_path / "second.xlsx", "-f", "json")
    *precisions, agreement = json.loads(done.stdout)
    assert [(row["labeller"], row["precision"]) for row in precisions] == [
        ("first", 0.5),
        ("second", 0.6),
        ("(together)", 0.4),
    ]
    assert (agreement["n_agreed"], agreement["kappa"]) == (35, pytest.approx(0.4))


def test_the_papers_labels_give_its_figures(tmp_path):
    write(tmp_path, {"labels/paper.csv": "label\n" + "TP\n" * 250 + "FP\n" * 76})
    printed = lintlake("labels", "score", tmp_path).stdout.split()
    assert {"326", "250", "0.7669", "0.0043"} <= set(printed)


def test_a_blank_or_doubtful_label_is_not_a_no(tmp_path):
    [row] = scored(tmp_path, {"a.csv": "item,label\nv1, Yes \nv2,\nv3,?\nv4,false positive\n"})
    assert (row["n_labelled"], row["n_unlabelled"], row["precision"]) == (2, 2, 0.5)


def test_two_labellers_may_share_a_file_and_different_claims_stay_apart(tmp_path):
    text = "item,change,label A,label B\nv1,fixed,y,y\nv2,fixed,n,n\nv3,introduced,n,\n"
    found = scored(tmp_path, {"a.csv": text})
    assert [(row["change"], row.get("precision"), row.get("kappa")) for row in found] == [
        *[("fixed", 0.5, None)] * 3,
        ("fixed", None, 1),
        ("introduced", 0, None),
    ]


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"a.csv": "item,label\nv1,yes\nv2,mostly\n"}, "line 3 has the label 'mostly'"),
        ({"a.csv": "item,label\nv1,yes\nv1,no\n"}, "a second, different label"),
        ({"a.csv": "item,label\nv1,\n"}, "nothing in it is labelled"),
        ({"a.csv": "item,verdict\nv1,yes\n"}, "no column 'label'"),
        ({"a.csv": "item,rule,label\n,S1,yes\n"}, "a label but no item"),
        ({"a.csv": "label\nyes\nno\n", "b.csv": "item,label\nv1,yes\nv2,no\n"}, "cannot be paired"),
    ],
)
def test_labels_that_cannot_be_trusted_are_refused(tmp_path, files, complaint):
    with pytest.raises(LintlakeError, match=complaint):
        scored(tmp_path, files)


def test_the_side_without_the_finding_shows_the_same_place():
    before = "".join(f"line{n}\n" for n in range(1, 100))
    after = "// new\n" * 40 + before.replace("line50\n", "changed\n")
    old, new = paired_excerpts(before, None, after, 90)
    assert "90> changed" in new.splitlines()
    assert old.splitlines()[10] == "50: line50"
