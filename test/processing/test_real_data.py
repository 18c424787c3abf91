import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.census.reading import TableChoice, read_census
from hearth.scripts.headless import run
from hearth.test.builders import read, read_layer


def test_boston_keeps_its_people_and_beats_spreading_by_area(project, data, tmp_path):
    census = data / "boston" / "census.gpkg"
    values = {"IMAGERY": [str(data / "boston" / "image.tif")], "POPULATION": str(tmp_path / "people.tif")}
    values.update(ZONES=f"{census}|layername=tracts", POPULATION_FIELD="population")
    values.update(REFERENCE=f"{census}|layername=block_groups", REFERENCE_FIELD="population")
    results = run("estimate", values)
    assert read(results["POPULATION"]).sum() == approx(738_856, rel=1e-6)
    assert results["R2"] > 0.4


@pytest.mark.parametrize("table", ["sle_admpop_adm3_2020.csv", "sle_population_statistics_sierraleone_2020.xlsx"])
def test_sierra_leone_joins_unedited(data, table):
    folder = data / "tables" / "sierra_leone"
    zones, fields = read_layer(folder / "sle_adm3.shp")
    census = read_census(zones, fields, table=TableChoice(folder / table))
    assert census.notes[0].startswith("Joined 167 of 167 zones")
    badjia = list(fields["admin3Pcod"]).index("SL030101")
    assert (census.counts[badjia], census.groups["under_5"][badjia]) == approx((9070, 1201), abs=0.5)


def test_a_grid_in_mollweide_is_summed_without_loss(project, data, tmp_path):
    grid = next((data / "grids").glob("*.tif"))
    corners = gdal.Info(str(grid), format="json")["wgs84Extent"]["coordinates"][0]
    (west, *_, east), (south, *_, north) = (sorted(values) for values in zip(*corners))
    ring = [[west - 1, south - 1], [east + 1, south - 1], [east + 1, north + 1], [west - 1, north + 1]]
    (tmp_path / "area.geojson").write_text(f'{{"type": "Polygon", "coordinates": [{[*ring, ring[0]]}]}}')
    results = run("people", {"POPULATION": str(grid), "AREAS": str(tmp_path / "area.geojson")})
    assert results["TOTAL"] == approx(read(grid).clip(0).sum(), rel=1e-6)
