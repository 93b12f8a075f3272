import json
import re
import shutil
import subprocess
from itertools import permutations

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lintlake.cli.finished.definitions import TableDefinition
from lintlake.cli.finished.finishing import Finishing
from lintlake.cli.paper.macro_names import macro_name
from lintlake.cli.paper.numbers import SOURCES
from lintlake.cli.typesetting.tables import latex_table
from support import lintlake, value

ENDINGS = {ending for source in SOURCES for ending in source["macros"].values()}
CLASSES = {"acmart": "[sigconf,balance=false]", "IEEEtran": "[conference]"}


@pytest.fixture(scope="module")
def paper_of(made_once):
    return lambda study: made_once(f"paper-{study.name}", lambda out: lintlake("paper", study, "--out", out))


def read(folder, name):
    return (folder / name).read_text(encoding="utf-8")


def macros(folder):
    return dict(re.findall(r"\\newcommand\{\\(\w+)\}\{(.*)\}", read(folder, "numbers.tex")))


def test_the_macros_are_the_marts_numbers(demo, paper_of):
    found = macros(paper_of(demo))
    row = "from smell_rates where subject = 'generator-a' and dimension = 'all' and scope = 'classified'"
    for ending, column in (
        ("Increase", "increase_rate"),
        ("IncreaseLow", "ci_low"),
        ("IncreaseHigh", "ci_high"),
    ):
        assert found[f"generatorA{ending}"] == f"{100 * value(demo, f'select {column} {row}'):.1f}\\%"
    assert (found["generatorAVS"], found["generatorABaseline"], found["TaskCount"]) == (
        "20.93",
        "14.25",
        "30",
    )
    assert found["generatorBIncrease"] == r"\ensuremath{-}2.3\%"
    assert found["generatorBSoraldSafeRate"] == f"{100 * 8 / 43:.1f}\\%"
    assert found["referenceIncrease"] == "unknown"
    assert r"\generatorAIncrease{} for generator-a" in read(paper_of(demo), "summary.tex")


def test_a_difference_between_patches_is_a_count(patched_study, paper_of):
    found = macros(paper_of(patched_study))
    assert (found["agentDifference"], found["agentCompared"]) == ("0.56", "9")
    assert not [name for name in found if name.endswith(("FixRate", "VS"))]
    assert "per solution" not in read(paper_of(patched_study), "methods.tex")


def test_the_methods_and_threats_are_those_of_the_study(demo, bare_study, paper_of):
    methods = read(paper_of(demo), "methods.tex")
    for said in ("checkstyle 13.3.0", "sonarqube (through sorald 0.8.6)", "10,000 resamples; seed 0", "Holm"):
        assert said in methods
    assert "Of 120 solutions, 4 could not be compared" in methods  # a refusal, a cut-off and a broken pair
    threats = read(paper_of(demo), "threats.tex")
    assert "Without sonarqube, the increase rate of generator-a goes from +46.9\\%" in threats
    assert "assumed analysed and clean" in threats
    bare = read(paper_of(bare_study), "methods.tex")
    assert "no baseline" in bare
    assert "tables of counts" in bare
    assert not re.search("bootstrap|Holm|increase|repair|patch", bare)


def test_the_same_study_gives_the_same_bytes_and_an_edited_file_is_kept(bare_study, paper_of, tmp_path):
    first, again = paper_of(bare_study), tmp_path / "paper"
    shutil.copytree(first, again)
    (again / "main.tex").write_text("my own prose")
    assert "main.tex.1.bak" in lintlake("paper", bare_study, "--out", again).stderr
    assert read(again, "main.tex.1.bak") == "my own prose"
    for name in ["manifest.json", *json.loads(read(first, "manifest.json"))["files"]]:
        assert (again / name).read_bytes() == (first / name).read_bytes(), name


def test_similar_subjects_have_different_macros():
    alike = (
        "gpt-3.5 gpt-35 gpt-3-5 gpt3.5 gpt_3.5 GPT-3.5 Gpt-3.5 gpt-three gpt3 gptThree gpt-3 a-b aB A-b ab"
    )
    names = [
        *alike.split(),
        "end",
        "xend",
        "模型一",
        "模型二",
        "a" * 90,
        "a" * 91,
        "é",
        "e",
        "Average",
        "(average)",
    ]
    made = [macro_name(name, "Increase") for name in names]
    assert len(set(made)) == len(names)
    assert made[0] == "gptDashThreeDotFiveIncrease"
    assert all(re.fullmatch("(?!end)[A-Za-z]+", name) for name in made)
    assert not [pair for pair in permutations(ENDINGS, 2) if pair[0].endswith(pair[1])]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.sets(
        st.lists(st.sampled_from([*"aA-.1_é", "one", "One", "dash"]), max_size=3).map("".join), min_size=30
    )
)
def test_no_two_subjects_share_a_macro(names):
    assert len({macro_name(name, "VS") for name in names}) == len(names)


def compiled(program, folder, name="main"):
    """The document's text, if it compiles with nothing overfull or undefined."""
    for _ in range(2):
        command = [
            program("pdflatex"),
            "-halt-on-error",
            "-interaction=nonstopmode",
            "-no-shell-escape",
            name,
        ]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout[-2000:]
    log = (folder / f"{name}.log").read_text(encoding="latin-1")
    assert not re.findall("Overfull .*|Float too large.*|.*undefined on input.*|.*multiply.defined.*", log)
    text = subprocess.check_output([program("pdftotext"), "-layout", f"{name}.pdf", "-"], cwd=folder)
    return " ".join(text.decode().split())


@pytest.mark.real_tools
@pytest.mark.parametrize(
    ("study", "printed"),
    [
        ("demo", "generator-a 28 2 20.93 14.25 +46.9%"),
        ("patched_study", "0.56 0.00 +0.56"),
        ("odd_study", "[U+6A21]"),
        ("bare_study", "2.50 for one"),
    ],
)
def test_it_compiles_with_no_overfull_box(study, printed, paper_of, program, request, tmp_path):
    shutil.copytree(paper_of(request.getfixturevalue(study)), tmp_path / "paper")
    assert printed in compiled(program, tmp_path / "paper")


def hostile_tables():
    """Each with subjects across the top, and down the side."""
    names = [
        "a_b%c&d#e\\f{g}$h^i~",
        "[x] *",
        "W" * 150,
        "模型" * 60,
        "αβ Łódź",
        "word " * 50,
        "org/model-" * 9,
    ]
    subjects = [*names, *(f"model-{n}" for n in range(9))]
    rows = duckdb.sql(
        """select scenario, subject, 1000 + n as n_tasks, n * 11.1::double as vs, n::double as increase_rate,
               -0.5::double as ci_low, n * 9e3 as ci_high, n % 2 = 0 as is_significant
           from (select unnest($scenarios) as scenario, unnest(range(len($scenarios))) as n)
           cross join (select unnest($subjects) as subject) order by n, subject""",
        params={"scenarios": [*names, *(f"topic {n}" for n in range(50))], "subjects": subjects},
    )
    found = [dict(zip(rows.columns, row, strict=True)) for row in rows.fetchall()]
    for name, layout in (
        ("across", {"across": "subject", "values": ["vs", "increase_rate", "ci_low"]}),
        ("down", {}),
    ):
        definition = TableDefinition(name=name, title=" ".join(names[:3]), sql="", note=names[2], **layout)
        yield Finishing(definition, None, compares_counts=False).table("", found, 130)


@pytest.mark.real_tools
@pytest.mark.parametrize("template", ["article", *CLASSES])
def test_tables_fit_a_templates_columns_whatever_they_hold(template, program, tmp_path):
    # The publishers' classes are too large for CI to install, so there an article has ACM's measures.
    head = (
        r"\documentclass[twocolumn]{article}"
        r"\usepackage[textwidth=506pt,textheight=626pt,columnsep=24pt]{geometry}"
    )
    if template in CLASSES:
        if subprocess.run(
            [program("kpsewhich"), f"{template}.cls"], capture_output=True, check=False
        ).returncode:
            pytest.skip(f"no {template}.cls")
        head = f"\\documentclass{CLASSES[template]}{{{template}}}"
    body = "".join(map(latex_table, hostile_tables()))
    head += r"\usepackage{booktabs}\extrafloats{200}\begin{document}\title{Tables}\maketitle Text."
    source = f"{head}\n{body}\\end{{document}}"
    (tmp_path / "main.tex").write_text(source, encoding="utf-8")
    text = compiled(program, tmp_path)
    assert text.count("+5,600.0%") == 16  # the last row, once for each subject
    assert re.search(r"%c&d#e.f\{g\}\$h", text)  # fonts differ in the backslash
