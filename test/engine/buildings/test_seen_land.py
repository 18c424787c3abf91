"""The land that footprints are taken to cover, where the run's boundaries bear on it."""

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine import HearthError, Request, estimate_population
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.test.villages import place_houses, save_footprints

TOWN = place_houses(15) * 4  # 225 houses, from about 50 m to 1,870 m each way
WARDS = np.array([[x, y] for x in (435, 1485) for y in (435, 1485)])  # of 1,050 m, so they leave a rim of 140 m


def unseen_share(folder, houses, wards=WARDS, side_m=1050):
    """That of the ward which has the most."""
    zones = save_footprints(folder / "wards.gpkg", wards, side_m=side_m)
    request = Request(building_data=save_footprints(folder / "houses.gpkg", houses), zones=zones)
    return 1 - estimate_population(request, folder / "out").zones["coverage"].min()


def test_an_empty_rim_all_round_is_seen(tmp_path):
    assert unseen_share(tmp_path, TOWN) == approx(0, abs=1e-3)


def test_a_strip_along_one_side_is_unseen(tmp_path):
    assert unseen_share(tmp_path, TOWN, np.array([[1090, 960]]), side_m=1860) > 0.03


def test_wide_land_all_round_is_unseen(tmp_path):
    assert unseen_share(tmp_path, TOWN, np.array([[960, 960]]), side_m=2600) > 0.3


def test_a_rim_that_holds_a_zone_is_unseen(tmp_path):
    blocks = np.array([[x, y] for x in range(-50, 2000, 101) for y in (-50, 960, 1970)])
    assert unseen_share(tmp_path, TOWN, blocks, side_m=100) > 0.9


def test_a_stray_point_makes_no_vast_grid(tmp_path):
    houses = np.vstack([TOWN, [(300_000, -2_000_000)]])
    assert unseen_share(tmp_path, houses) == approx(0, abs=1e-3)
    assert BuildingGrid(tmp_path / "out/buildings.tif").box.height < 100
    with pytest.raises(HearthError, match=r"Parts of 'houses.* lie far apart, near 0.89\d°N .* and near 18.9"):
        estimate_population(Request(building_data=tmp_path / "houses.gpkg"), tmp_path / "all")
