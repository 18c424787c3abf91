"""The detector learns from footprints, with the real networks."""

import numpy as np
import pytest
from pytest import approx
from scipy import ndimage

from hearth.plugin.engine import Choices, Quality, Request, estimate_population
from hearth.plugin.engine.buildings.fine_tuning.marks import unmarked_spot
from hearth.plugin.engine.buildings.fine_tuning.teach import cross_validated
from hearth.plugin.engine.buildings.together import teaching
from hearth.plugin.engine.geometry.morphology import grown
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.test.builders import write_raster
from hearth.test.villages import place_houses, save_footprints

HUTS = place_houses(8)


def green_huts(path, huts):
    """Of a kind that no model knows: soft, shadowless, and green."""
    peaks = np.zeros((512, 512))
    peaks[2 * huts[:, 1], 2 * huts[:, 0]] = 1
    peaks = ndimage.gaussian_filter(peaks, 4)
    rough = ndimage.gaussian_filter(np.random.RandomState(0).normal(0, 25, peaks.shape), 1.5)
    ground = np.array([150, 125, 100])[:, None, None] + rough
    return write_raster(path, (ground + peaks / peaks.max() * np.array([-70, 0, -40])[:, None, None]).astype(np.uint8))


def together(folder, huts, mapped, **options):
    footprints = save_footprints(folder / "old.gpkg", mapped, side_m=5, **options)
    request = Request(green_huts(folder / "new.tif", huts), Choices(quality=Quality.FAST), building_data=footprints)
    estimate_population(request, folder / "out")
    return BuildingGrid(folder / "out/buildings.tif").record["together"]


def finding_every_hut(scanner, square):
    spot = unmarked_spot(scanner, square)
    return spot and spot._replace(found=spot.pixels[0] < 0.75 * np.median(spot.pixels[0][spot.seen]))


@pytest.mark.parametrize("as_points", [False, True])
def test_huts_that_neither_source_had_are_found(tmp_path, as_points):
    record = together(tmp_path, HUTS, HUTS[np.random.RandomState(0).permutation(64)[:32]], as_points=as_points)
    assert record["taught"]
    assert record["both"] + record["footprints_only"] == 32
    assert record["imagery_only"] == approx(32, abs=3)


def test_marks_that_do_not_lie_on_the_roofs_teach_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(teaching._Outcome, "beats", lambda *_, **__: True)
    assert not together(tmp_path, HUTS, np.add(HUTS[:24], (3, 45)))["taught"]


def test_a_head_that_loses_the_unmapped_roofs_is_given_up_after_one_fold(tmp_path, monkeypatch):
    def folds_of(spots, *_):
        def folds():
            yield {number: np.zeros_like(spot.found) for number, spot in enumerate(spots)}
            pytest.fail("a second head was fitted")

        return None, folds()

    monkeypatch.setattr(teaching, "cross_validated", folds_of)
    monkeypatch.setattr(teaching, "unmarked_spot", finding_every_hut)
    monkeypatch.setattr(teaching._Outcome, "is_promising", lambda _: True)
    assert not together(tmp_path, HUTS, HUTS[:24])["taught"]


@pytest.mark.parametrize(("swollen_px", "taught"), [(0, True), (3, False)])
def test_a_head_that_swells_the_roofs_is_not_kept(tmp_path, monkeypatch, swollen_px, taught):
    def folds_of(spots, *more):
        examples, _ = cross_validated(spots, *more)
        return examples, iter([{number: grown(spot.found, swollen_px) for number, spot in enumerate(spots)}])

    monkeypatch.setattr(teaching, "cross_validated", folds_of)
    monkeypatch.setattr(teaching, "unmarked_spot", finding_every_hut)
    monkeypatch.setattr(teaching._Outcome, "is_promising", lambda _: True)
    monkeypatch.setattr(teaching._Outcome, "beats", lambda *_, **__: True)
    assert together(tmp_path, HUTS, HUTS[:24])["taught"] == taught


def test_footprints_of_huts_that_are_gone_teach_nothing(tmp_path):
    record = together(tmp_path, HUTS[:1], HUTS[40:])
    assert not record["taught"]
    assert record["imagery_only"] <= 1
