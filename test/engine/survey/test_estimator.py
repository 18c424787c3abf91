"""Plots that were drawn by chance: their weights, the rates, the interval and the advice."""

import numpy as np
import pytest

from hearth.plugin.engine import HearthError, people_in
from hearth.plugin.engine.survey.advice import where_more_help
from hearth.plugin.engine.survey.estimator import CountedPlots, learn_rates
from hearth.plugin.engine.survey.weighting import Sampling
from hearth.test.builders import box, read, write_zones
from hearth.test.surveys import HALVES, Camp, home, odk_rows, write_rows


@pytest.fixture
def camp(tmp_path):
    return Camp(tmp_path)


def sampling(stratum, weight, drawn, size=None, role=None):
    count = len(stratum)
    columns = {"stratum": stratum, "weight": weight, "drawn": drawn, "size": size or [1] * count}
    return Sampling.of({**columns, "role": role or ["main"] * count}, [str(n) for n in range(count)], "plots")


def plots(people, amounts, weight, stratum):
    count = len(people)
    return CountedPlots(
        people=np.array(people, float),
        imputed=np.zeros(count),
        amounts=np.array(amounts, float).reshape(count, -1),
        weight=np.array(weight, float),
        stratum=np.array(list(stratum)),
        place_m=np.column_stack([np.arange(count), np.zeros(count)]),
        is_inside=np.ones(count, bool),
    )


def test_the_counted_plots_of_a_stratum_share_its_weight():
    design = sampling([*"aaab", "b", ""], [10, 10, 10, 1, 1, None], [2, 2, 2, 0, 0, None], size=[1, 1, 1, 3, 1, None])
    assert design.weights(np.array([1, 0, 1, 1, 1, 1], bool)) == pytest.approx([10, 0, 10, 1, 1, 1])
    assert design.weights(np.array([1, 0, 0, 1, 0, 0], bool)) == pytest.approx([20, 0, 0, 4 / 3, 0, 0])
    assert design.weights(np.ones(6, bool))[:3] == pytest.approx([20 / 3] * 3)


def test_a_spoilt_weight_is_refused():
    with pytest.raises(HearthError, match="of '1' are not as the design wrote them"):
        sampling(["a", "a"], [10, 0.1], [2, 2])


def test_a_plot_weighs_as_the_land_that_it_stands_for():
    rates = learn_rates(plots([20, 20, 80, 80], [10] * 4, [10, 10, 2, 2], "aabb"), np.array([200.0]))
    assert rates.factors * 200 == pytest.approx([2 * 9 * 20 + 2 * 1 * 80])
    assert rates.held_out[0] == pytest.approx((9 * 20 + 2 * 80) / 11)


def test_people_where_nothing_was_found_are_scaled_up_too():
    rates = learn_rates(plots([20, 20, 0, 3], [10, 10, 0, 0], [11, 11, 51, 51], "aabb"), np.array([200.0]))
    assert rates.on_blank_land == pytest.approx(150)
    assert rates.error.people == pytest.approx(550)


def test_two_plots_that_happen_to_agree_do_not_give_a_narrow_interval():
    assert learn_rates(plots([20, 20], [10, 10], [50, 50], "aa"), np.array([980.0])).error.of_total > 0.5


def test_land_for_which_no_plot_stands_widens_the_interval():
    counted = plots([19, 21] * 5, [10] * 10, [11] * 10, "a" * 10)
    drawn_from, larger = (learn_rates(counted, np.array([amount])) for amount in (1000.0, 4000.0))
    assert drawn_from.error.of_total < 0.05
    assert larger.unreached_share == pytest.approx(0.75)
    assert larger.error.of_total > 0.5


def test_more_plots_go_where_the_counts_vary_most():
    stratum = "a" * 8 + "b" * 8
    rates = learn_rates(plots([19, 21] * 4 + [2, 38] * 4, [10] * 16, [50] * 16, stratum), np.array([7840.0]))
    design = sampling([*stratum, "b"], [50] * 17, [8] * 17, role=["main"] * 16 + ["spare"])
    advice = where_more_help(rates, design, np.arange(17) < 16)
    assert advice.plots["b"] >= 8
    assert np.flatnonzero(advice.next_plots).tolist() == [16]
    assert 0.6 < advice.narrowing < 0.8


def test_a_designed_survey_learns_each_kinds_rate_and_scores_its_plots(camp):
    shapes, columns, true = camp.draw(24)
    result = camp.run(shapes, columns)
    assert result.low < camp.people.sum() < result.high < 1.3 * result.low
    assert read(camp.folder / "out/population.tif").sum() == pytest.approx(result.total)
    rates = dict(result.summary.tables["Rates learned"])
    assert 4.4 < float(rates["Dense"].split()[0]) < 5.3
    assert 1.8 < float(rates["Village"].split()[0]) < 3.6
    is_main = np.array(columns["role"]) == "main"
    assert (result.errors["unscored"] == "").tolist() == is_main.tolist()
    assert result.zones["pop_survey"].sum() == pytest.approx(true[is_main].sum())
    assert "More plots would help most" in result.summary.verdict[3][1]

    later = people_in(camp.folder / "out/population.tif", camp.folder / "plots.geojson")
    assert np.array([later.low, later.high])[:, is_main] == pytest.approx(np.tile(true[is_main], (2, 1)), abs=0.01)
    by_zone = people_in(camp.folder / "out/population.tif", camp.zones)
    assert by_zone.low == pytest.approx(result.zones["pop_low"])


def test_the_interval_does_not_depend_on_the_zones(camp):
    shapes, columns, _ = camp.draw(24)
    strips = write_zones(camp.folder / "strips.geojson", [box(0, y, 64, y + 3) for y in range(0, 48, 3)], n=range(16))
    results = [camp.run(shapes, columns, zones=zones) for zones in (camp.zones, strips)]
    assert [results[0].low, results[0].high] == pytest.approx([results[1].low, results[1].high], rel=1e-3)


def test_a_design_closes_in_on_the_count(camp):
    widths = []
    for count in (12, 40, len(camp.frame) - 10, len(camp.frame)):
        result = camp.run(*camp.draw(count)[:2])
        widths.append(result.high - result.low)
    assert (np.diff(widths) < 0).all()
    assert [result.total, result.low, result.high] == pytest.approx([camp.people.sum()] * 3)


def test_an_unvisited_plot_is_not_empty_and_a_spare_stands_in(camp):
    shapes, columns, true = camp.draw(24)
    spare = columns["role"].index("spare")
    columns["people"][0] = None
    columns["people"][spare] = true[spare]
    result = camp.run(shapes, columns)
    assert result.low < camp.people.sum() < result.high
    assert dict(result.summary.tables["The survey"]).items() >= {("Plots counted", "23 of 24"), ("Spares counted", "1")}
    assert "Not counted, and so estimated like other land: 'P01'." in result.summary.notes
    assert "P01" not in result.summary.verdict[3][1]  # the advice leaves alone a plot that was replaced


def test_one_zone_of_the_surveyed_land_gets_the_same_people_alone(camp):
    shapes, columns, _ = camp.draw(24)
    both = camp.run(shapes, columns)
    alone = camp.run(shapes, columns, zones=write_zones(camp.folder / "west.geojson", HALVES[:1], name=["West"]))
    assert alone.total == pytest.approx(both.zones["pop_est"][0], rel=0.01)


def test_a_plots_error_is_put_down_to_its_households_if_they_explain_it(camp):
    shapes, columns, _ = camp.draw(12)
    columns["people"] = [None] * len(shapes)
    homes = [
        home(plot, None, None, 11 if plot == "P02" else 4)
        for plot, buildings, kind in zip(columns["plot"], columns["buildings"], columns["kind"])
        if kind == "dense"
        for _ in range(int(buildings) * (3 if plot == "P04" else 1))
    ]
    causes = camp.run(shapes, columns, households=write_rows(camp.folder / "a.csv", odk_rows(homes))).errors["cause"]
    assert causes[1] == "larger or smaller households"
    assert causes[3] in ("buildings missed", "tall or crowded buildings")


def test_on_the_first_day_the_advice_is_to_finish(camp):
    shapes, columns, _ = camp.draw(24)
    columns["people"][1:] = [None] * (len(shapes) - 1)
    verdict = camp.run(shapes, columns).summary.verdict
    assert "in one surveyed area." in verdict[0][1]
    assert verdict[3][1].startswith("The survey is not finished. Count the main plots that are left (23): 'P02'")


def test_a_count_that_sways_the_total_is_named(camp):
    shapes, columns, _ = camp.draw(24)
    assert not any("sways" in note for note in camp.run(shapes, columns).summary.notes)
    columns["people"][2] *= 10
    assert any(note.startswith("Check the count of 'P03'") for note in camp.run(shapes, columns).summary.notes)


def test_spares_that_were_filled_with_zeros_stop_the_run(camp):
    shapes, columns, _ = camp.draw(24)
    columns["people"] = [people or 0 for people in columns["people"]]
    with pytest.raises(HearthError, match="every spare plot with buildings has 0"):
        camp.run(shapes, columns)


def test_plots_may_have_equal_counts_but_not_a_code_for_unknown(camp):
    shapes, columns, _ = camp.draw(24)
    columns["people"] = [people and 150 for people in columns["people"]]
    assert camp.run(shapes, columns).zones["pop_survey"].sum() == pytest.approx(150 * 22)
    columns["people"][0] = 999
    with pytest.raises(HearthError, match="999 in 'P01'"):
        camp.run(shapes, columns)


def test_plots_with_no_count_yet_stop_the_run(camp):
    shapes, columns, _ = camp.draw(24)
    columns["people"] = [None] * len(shapes)
    with pytest.raises(HearthError, match="has a count yet"):
        camp.run(shapes, columns)
