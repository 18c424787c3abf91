"""The detector learns from footprints, with the real networks."""

import numpy as np
import pytest
from pytest import approx
from scipy import ndimage

from hearth.plugin.engine import Choices, Quality, Request, estimate_population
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


@pytest.mark.parametrize("as_points", [False, True])
def test_huts_that_neither_source_had_are_found(tmp_path, as_points):
    record = together(tmp_path, HUTS, HUTS[np.random.RandomState(0).permutation(64)[:32]], as_points=as_points)
    assert record["taught"]
    assert record["both"] + record["footprints_only"] == 32
    assert record["imagery_only"] == approx(32, abs=3)


def test_marks_that_do_not_lie_on_the_roofs_teach_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("hearth.plugin.engine.buildings.together.teaching._Outcome.beats", lambda *_, **__: True)
    assert not together(tmp_path, HUTS, np.add(HUTS[:24], (3, 45)))["taught"]


def test_footprints_of_huts_that_are_gone_teach_nothing(tmp_path):
    record = together(tmp_path, HUTS[:1], HUTS[40:])
    assert not record["taught"]
    assert record["imagery_only"] <= 1
