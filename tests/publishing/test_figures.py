import csv
import itertools
import json
import math

import duckdb
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from lintlake.cli.commands.figures import FAMILIES, PATCH_FAMILIES
from lintlake.cli.figures import rate_plots
from lintlake.cli.figures.canvas import styled
from lintlake.cli.figures.catalogue import Catalogue
from lintlake.cli.figures.labels import fitted_apart, width
from lintlake.cli.outline import outline_of
from support import lintlake


def charts_of(study):
    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as connection:
        catalogue = Catalogue(connection, outline_of(connection))
        return [chart for family in FAMILIES + PATCH_FAMILIES for chart in catalogue.family(family)]


def test_the_demo_has_every_figure_in_every_format_with_its_numbers(demo, tmp_path):
    lintlake("figures", demo, "--out", tmp_path)
    files = json.loads((tmp_path / "manifest.json").read_bytes())["files"]
    drawn = {(entry["figure"], entry["format"]) for entry in files.values()}
    families = set(FAMILIES) - {"factor_contrasts"}  # the demo's subjects have no attributes to contrast
    assert drawn == set(itertools.product(families, ["csv", "pdf", "svg", "png"]))
    with (tmp_path / "increase_rates.csv").open() as stream:
        first = next(csv.DictReader(stream))
    assert (first["subject"], float(first["increase_rate"])) == ("generator-a", pytest.approx(586 / 399 - 1))
    assert b"/Type3" not in (tmp_path / "increase_rates.pdf").read_bytes()


def drawn_texts(figure):
    """Each text that is really drawn, with its box."""
    renderer = FigureCanvasAgg(figure).get_renderer()
    drawn, draw_text = [], renderer.draw_text

    def noting(*arguments, **options):
        drawn.append(options["mtext"])
        draw_text(*arguments, **options)

    renderer.draw_text = noting
    figure.draw(renderer)
    wrapped = [text for text in figure.findobj(Text) if "\n" in text.get_text() and text.get_visible()]
    return [(text.get_text(), text.get_window_extent(renderer)) for text in {*drawn, *wrapped} - {None}]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("study", ["demo", "odd_study", "bare_study", "patched_study"])
def test_no_text_leaves_the_column_or_covers_another(study, request):
    charts = charts_of(request.getfixturevalue(study))
    assert charts
    for chart in charts:
        with styled():
            figure = chart.draw(chart.rows)
            texts = drawn_texts(figure)
        page = figure.bbox.padded(1)
        assert texts
        assert figure.get_figheight() < 9
        for text, box in texts:
            assert page.contains(*box.min) and page.contains(*box.max), (chart.name, text)
        for (one, box), (other, other_box) in itertools.combinations(texts, 2):
            assert not box.padded(-1).overlaps(other_box.padded(-1)), (chart.name, one, other)


def test_many_subjects_go_on_in_further_figures_and_many_topics_are_counted(odd_study):
    maps = [chart for chart in charts_of(odd_study) if chart.family == "by_scenario"]
    assert len(maps) == 2
    assert len({row["subject"] for chart in maps for row in chart.rows}) >= 6
    assert "The 40 largest of 60." in " ".join(maps[0].draw(maps[0].rows).texts[0].get_text().split())


def test_without_a_baseline_there_are_amounts_and_no_rates(bare_study, tmp_path):
    said = lintlake("figures", bare_study, "--format", "svg", "--out", tmp_path).stdout
    assert "nothing to draw for: increase_rates" in said
    assert (tmp_path / "violations_per_solution.csv").read_text().splitlines()[1].startswith("one,2,2.5,")


def test_patches_have_their_own_figures_and_no_others(patched_study):
    charts = {chart.name: chart for chart in charts_of(patched_study)}
    assert {chart.family for chart in charts.values()} == {*PATCH_FAMILIES}
    # On the six tasks that both have, the agent adds three findings and the copier none.
    [own], [other] = (charts[f"patch_head_to_head-{name}"].rows for name in ("agent", "copier"))
    assert (own["n_tasks"], own["difference"], other["difference"]) == (6, 0.5, -0.5)


def test_a_small_difference_is_not_drawn_as_zero():
    drawn = [rate_plots.signed_amount(value) for value in (0.002, 1e-17, -55.79)]
    assert drawn == ["+0.002", "0", "\u221255.8"]


def test_unknown_is_never_drawn_as_zero():
    shared = {"n_tasks": 3, "ci_low": None, "ci_high": None, "is_average": False, "smell": "s"}
    rows = [
        shared | {"subject": "a", "vs": 0.0, "increase_rate": 0.0, "bin": "1", "bin_number": 1},
        shared | {"subject": "b", "vs": None, "increase_rate": None, "bin": "2", "bin_number": 2},
    ]
    [dots] = rate_plots.increase_rates(rows).axes
    assert [line.get_xydata().tolist() for line in dots.lines if line.get_marker() == "o"] == [[[0, 0]]]
    assert [text.get_text() for text in dots.texts] == ["0%", "unknown"]
    [cells] = rate_plots.heat_map(rows, key="smell", value="increase_rate", note="").axes
    assert [bool(patch.get_hatch()) for patch in cells.patches] == [False, True]
    assert [text.get_text() for text in cells.texts] == ["0"]
    [lines] = rate_plots.complexity_lines(rows, axis="").axes
    assert [[math.isnan(y) for y in line.get_ydata()] for line in lines.lines] == [
        [False, True],
        [True, True],
    ]


def test_shortened_names_stay_apart():
    names = [f"{'x' * 80}{n}{'y' * 80}" for n in range(3)] + ["模型一", "模型二", "a\nb"]
    labels = fitted_apart(names, 1.0)
    assert len(set(labels)) == len(names)
    assert max(map(width, labels)) <= 1.0
