"""Files that 0.2.0 wrote still open whole. The figures are those that it gave for them."""

from pytest import approx

from hearth.plugin.engine import Choices, DetectionRequest, Request, detect_buildings, estimate_population, people_in
from hearth.test.builders import read


def test_the_building_grid_gives_the_same_dwellings(tmp_path, stored):
    request = Request(buildings=stored / "buildings.tif", zones=stored / "wards.geojson", population_field="pop")
    zones = estimate_population(request, tmp_path / "out").zones
    assert zones["pop_est"][:2] == approx([30, 90])
    assert zones["dwellings"] == approx([12.42, 12.42, 11.15], abs=0.01)
    assert zones["coverage"] == approx(1)


def test_the_population_grid_keeps_its_groups_and_its_errors(stored):
    wards = people_in(stored / "population.tif", stored / "wards.geojson")
    assert wards.people.sum() == approx(166.724, abs=0.01)
    assert wards.groups["F_TL"].sum() == approx(83.362, abs=0.01)
    assert wards.dwellings.sum() == approx(36, abs=0.01)
    # The ward without a count had a factor of 2 either way.
    assert (wards.low[2] / wards.people[2], wards.high[2] / wards.people[2]) == approx((0.5, 2), rel=0.1)


def test_the_taught_model_finds_the_huts(tmp_path, stored):
    request = DetectionRequest(imagery=[stored / "huts.tif"], choices=Choices(model=stored / "taught.onnx"))
    detect_buildings(request, tmp_path / "out")
    assert read(tmp_path / "out/buildings.tif", 2).sum() == approx(36, abs=2)
