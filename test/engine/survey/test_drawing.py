"""The frame tiles the land, and each plot comes up as often as its probability says."""

import numpy as np
import pytest
from osgeo import ogr

from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.population.ground import Site
from hearth.plugin.engine.population.settings import Settings
from hearth.plugin.engine.runtime.errors import ZoneError
from hearth.plugin.engine.survey.curve import hilbert_order
from hearth.plugin.engine.survey.cutting import cut
from hearth.plugin.engine.survey.drawing import Design, inclusion_probabilities
from hearth.plugin.engine.survey.fields import KINDS
from hearth.plugin.engine.survey.frame import cut_into_plots
from hearth.plugin.engine.survey.plots import plot_fields, plot_outlines, plot_shapes
from hearth.plugin.engine.survey.precision import expected_precision
from hearth.test.builders import CELL, CELL_M2, box, polygon, write_grid, zones_of

SIDE = 96


def district():
    """Buildings by cell: a town in the north-west, a village in the north-east, farms in the south-west, and bush."""
    random = np.random.RandomState(0)
    buildings = np.zeros((SIDE, SIDE))
    buildings[:32, :32] = random.poisson(3, (32, 32))
    buildings[:32, 48:] = random.poisson(0.7, (32, 48))
    buildings[48:, :48] = random.poisson(0.08, (48, 48))
    return buildings


def frame_of(folder, buildings, *wkts, seen=1, most=50):
    site = Site(BuildingGrid(write_grid(folder / "grid.tif", buildings * 50, seen=seen)), Settings())
    return cut_into_plots(site, zones_of(*(wkts or [box(0, 0, *buildings.shape[::-1])])), most)


def test_plots_hold_every_cell_and_building_once_and_none_is_too_much_work(tmp_path):
    frame = frame_of(tmp_path, district())
    times = np.zeros((SIDE, SIDE))
    for plot in range(len(frame)):
        cells = frame.box(plot).moved(-30 * 3600, 0).slices
        times[cells] += 1
        assert district()[cells].sum() == pytest.approx(frame.buildings[plot], abs=1e-3)
    assert (times == 1).all()
    assert 45 < frame.buildings.max() <= 50.01
    assert (frame.right - frame.left).max() == 16


def test_kinds_follow_the_land(tmp_path):
    frame = frame_of(tmp_path, district())

    def kinds_in(left, top, right, bottom):
        x = frame.left - 30 * 3600
        inside = (x >= left) & (x < right) & (frame.top >= top) & (frame.top < bottom)
        return {KINDS[kind] for kind in frame.kind[inside]}

    assert kinds_in(0, 0, 28, 28) == {"dense"}
    assert kinds_in(48, 0, 96, 32) == {"village"}
    assert kinds_in(0, 48, 48, 96) == {"scattered"}
    assert kinds_in(48, 48, 96, 96) == {"none found"}


def test_outlines_are_cut_to_the_zones_and_to_what_was_seen(tmp_path):
    seen = np.ones((20, 20))
    seen[2:5, 3:7] = 0
    halves = polygon([(0, 0), (20, 0), (0, 10)]), polygon([(0, 10), (20, 0), (0, 20)])
    frame = frame_of(tmp_path, np.ones((20, 20)), *halves, seen=seen)
    shapes, zones = plot_outlines(frame, np.arange(len(frame)))
    cells = np.array([ogr.CreateGeometryFromWkb(shape).GetArea() for shape in shapes]) / CELL**2
    assert cells.sum() == pytest.approx(200 - 12)
    assert cells * CELL_M2 == pytest.approx(frame.area_m2, rel=1e-3)
    assert frame.unseen_m2 == pytest.approx(12 * CELL_M2, rel=1e-3)
    assert set(zones) == {"zone 0", "zone 1"}


def test_zones_of_another_place_are_refused(tmp_path):
    with pytest.raises(ZoneError, match="has seen no habitable land"):
        frame_of(tmp_path, np.ones((4, 4)), box(100, 100, 110, 110))


def test_the_curve_steps_from_each_cell_to_one_beside_it():
    y, x = np.mgrid[:16, :16].reshape(2, -1)
    order = hilbert_order(x, y)
    assert (np.abs(np.diff(x[order])) + np.abs(np.diff(y[order])) == 1).all()


def test_a_plot_too_large_for_its_share_is_certain():
    assert inclusion_probabilities(np.array([100.0, 10, 1, 3]), 3) == pytest.approx([1, 1, 0.25, 0.75])


def test_plots_and_spares_come_up_as_often_as_their_probabilities_say(tmp_path):
    frame = frame_of(tmp_path, district())
    design = Design(frame, 20, spare_share=1)
    draws = [design.draw(seed) for seed in range(2000)]
    assert design.probability.min() > 0
    assert all(len(set(draw.plots)) == len(draw.plots) and (~draw.is_spare).sum() == 20 for draw in draws)
    for is_spare in (False, True):
        times = np.bincount(np.concatenate([draw.plots[draw.is_spare == is_spare] for draw in draws]))
        expected = 2000 * design.probability
        assert (np.abs(times - expected) < 4.5 * np.sqrt(expected)).all()


def test_more_spares_leave_the_main_plots_as_they_were(tmp_path):
    frame = frame_of(tmp_path, district())
    few, many = (Design(frame, 60, share).draw(5) for share in (0.25, 1))
    assert list(few.plots[:60]) == list(many.plots[:60])
    assert len(set(many.plots)) == len(many.plots) > len(few.plots) >= 75


def test_every_part_of_an_even_town_gets_its_share(tmp_path):
    frame = frame_of(tmp_path, np.full((64, 64), 3))
    for seed in range(10):
        plots = Design(frame, 16, spare_share=0).draw(seed).plots
        assert len({(frame.left[plot] // 16, frame.top[plot] // 16) for plot in plots}) == 16


@pytest.mark.parametrize("count", [5, 12, 40, 100])
def test_each_stratum_gets_two_plots_or_more_and_one_is_of_blank_land(tmp_path, count):
    frame = frame_of(tmp_path, district())
    strata = Design(frame, count).strata
    assert sum(stratum.drawn for stratum in strata) == count
    assert min(stratum.drawn for stratum in strata) >= 2
    assert strata[-1].name == "none found"
    assert sorted(np.concatenate([stratum.plots for stratum in strata])) == list(range(len(frame)))


def test_a_source_that_cannot_show_lone_homes_sends_more_teams_to_blank_land(tmp_path):
    def on_blank_land(**bands):
        site = Site(BuildingGrid(write_grid(tmp_path / "grid.tif", district() * 50, **bands)), Settings())
        return Design(cut_into_plots(site, zones_of(box(0, 0, SIDE, SIDE))), 40).strata[-1].drawn

    assert (on_blank_land(), on_blank_land(buildings=np.nan)) == (2, 5)


def test_work_is_cut_into_the_fewest_plots_and_blank_land_is_cut_off():
    visits = np.zeros((3, 16))
    visits[:, :9] = 5
    assert sorted(cut(visits, 50).T.tolist()) == [[0, 0, 3, 3], [3, 0, 6, 3], [6, 0, 9, 3], [9, 0, 16, 3]]


def test_asking_for_more_plots_than_there_are_gives_them_all(tmp_path):
    frame = frame_of(tmp_path, district())
    design = Design(frame, 2000)
    fields = plot_fields(design, design.draw(1))
    assert len(fields["plot"]) == len(set(fields["plot"])) == len(frame)
    assert set(fields["prob"]) == {1}
    assert set(fields["role"]) == {"main"}


def test_the_layer_alone_gives_the_weights(tmp_path):
    frame = frame_of(tmp_path, district())
    design = Design(frame, 40)
    draw = design.draw(3)
    fields = plot_fields(design, draw)
    assert fields["prob"] == pytest.approx(fields["drawn"] * fields["size"] / fields["size_sum"])
    assert (fields["weight"] * fields["buildings"])[~draw.is_spare].sum() == pytest.approx(district().sum(), rel=0.05)
    assert list(fields["plot"][[0, 39, 40]]) == ["P01", "P40", "S01"]
    assert plot_shapes(frame, draw.plots) == plot_shapes(frame, design.draw(3).plots)


@pytest.mark.parametrize("count", [15, 40])
def test_the_forecast_holds_nine_surveys_in_ten_where_plots_vary_as_assumed(tmp_path, count):
    frame = frame_of(tmp_path, np.full((48, 48), 3))
    design = Design(frame, count, spare_share=0)
    random = np.random.RandomState(0)
    errors = []
    for seed in range(1000):
        people = 2 * random.poisson(frame.size / 2 * random.gamma(1 / 0.4**2, 0.4**2, len(frame)))
        plots = design.draw(seed).plots
        errors.append((people / design.probability)[plots].sum() / people.sum() - 1)
    assert 0.87 < np.mean(np.abs(errors) <= expected_precision(design, 0.4)) < 0.95
