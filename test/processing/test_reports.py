import base64
import csv
import re
import zipfile

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx
from qgis.core import QgsProcessingException, QgsProcessingFeedback

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.scripts.headless import run
from hearth.test.builders import CELLS, box, columns, point, read_layer, write_grid, write_raster
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")
NAMES = ["=1+1", "<script>x</script>", "007", "Kénéma"]


@pytest.fixture
def documents(tmp_path):
    return {
        name: str(tmp_path / f"out.{kind}") for name, kind in (("REPORT", "html"), ("CSV", "csv"), ("XLSX", "xlsx"))
    }


def sheet(tmp_path, name):
    book = ogr.Open(str(tmp_path / "out.xlsx"))
    return [row.items() for row in book.GetLayerByName(name)]


def people_grid(path, people):
    return str(write_raster(path, np.array([[people]], np.float32), CELLS, WGS84))


def test_the_report_stands_alone_and_names_stay_text(tmp_path, documents):
    values = {"BUILDINGS": str(write_grid(tmp_path / "grid.tif", [100, 100, 200, 0])), "POPULATION_FIELD": "pop"}
    zones = layer_of(columns(4), name=NAMES, pop=[10, 20, 40, None])
    run(
        "estimate",
        {**values, "ZONES": zones, **documents, "PEOPLE_PER_DWELLING": 6.5, "ESTIMATES": str(tmp_path / "e.csv")},
    )
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert not re.search(r"<script|https?:|href=", page)
    assert str(tmp_path) not in page
    assert all(
        text in page for text in ("&lt;script&gt;", "Kénéma", "grid.tif", "<td>6.5</td>", "True against estimated")
    )

    density, _ = re.findall(r'src="data:image/png;base64,(.*?)"', page)
    (tmp_path / "map.png").write_bytes(base64.b64decode(density))
    picture = gdal.Open(str(tmp_path / "map.png")).ReadAsArray()
    assert [bytes(picture[:, 100, x]).hex() for x in (110, 330, 560, 790)] == ["f768a1", "ae017e", "49006a", "ffffff"]

    for name in ("out.csv", "e.csv"):
        rows = list(csv.reader((tmp_path / name).read_text(encoding="utf-8-sig").splitlines()))
        assert [row[0] for row in rows[1:]] == ["'=1+1", *NAMES[1:]]
    assert [(row["Zone"], row["People"]) for row in sheet(tmp_path, "Zones")] == list(zip(NAMES, [10, 20, 40, 0]))
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert not any(b"<f>" in book.read(name) for name in book.namelist())


def test_people_and_dwellings_by_region_and_domain(tmp_path, documents):
    fields = {"t": [10, 20, 30, 90], "e": [20, 40, 60, 30], "td": [2, 4, 6, 0], "ed": [3, 4, 3, 5]}
    zones = layer_of(
        [box(x * x, 0, (x + 1) ** 2, 1) for x in range(4)], r=list("NNSS"), u=["Urban", "U", "urbain", "0"], **fields
    )
    names = {"TRUE_FIELD": "t", "ESTIMATE_FIELD": "e", "TRUE_DWELLINGS_FIELD": "td", "DWELLINGS_FIELD": "ed"}
    run("evaluate", {"ZONES": zones, **names, "REGION_FIELD": "r", "URBAN_FIELD": "u", **documents})
    rows = sheet(tmp_path, "By region")
    assert [row["Sum of differences"] for row in rows] == [120, 30, 90, 9, 1, 8]
    assert [row["AvgRelDelta"] for row in rows[3:]] == approx([100 / 3, 25, 50], abs=1e-3)
    urban = sheet(tmp_path, "True regressed on estimated")[1]
    assert list(urban.values()) == ["Urban", 3, 0.5, 0, 1, 1]
    assert [row["Median error, %"] for row in sheet(tmp_path, "By zone size")] == approx([-100, -100, -100, 66.6667])
    with pytest.raises(QgsProcessingException, match="Use urban and rural"):
        run("evaluate", {"ZONES": zones, **names, "URBAN_FIELD": "td"})


def test_clusters_tell_urban_from_rural_and_give_distances(tmp_path, documents):
    grid = people_grid(tmp_path / "p.tif", [6000] + [0] * 198 + [2000])
    zones = layer_of(columns(2, width=100), true=[5000, 10])
    run("evaluate", {"ZONES": zones, "TRUE_FIELD": "true", "POPULATION": grid, **documents})
    assert [row["Zones"] for row in sheet(tmp_path, "True regressed on estimated")] == [2, 1, 1]
    results = run("urban", {"POPULATION": grid, "CLUSTERS": str(tmp_path / "c.gpkg"), **documents})
    assert (results["URBAN_SHARE"], results["KM_90"]) == approx((75, 6), abs=0.011)
    assert read_layer(results["CLUSTERS"])[1]["people"] == approx([6000])
    assert run("urban", {"POPULATION": grid, "LEAST_PEOPLE": 1e6, **documents})["KM_90"] is None
    assert run("distance", {"POPULATION": grid, "POINTS": layer_of([point(0.5, 0.5)]), **documents})["KM_99"] == 6.16


def test_grids_side_by_side_on_the_zones_that_all_cover(tmp_path, documents):
    grids = [people_grid(tmp_path / "a.tif", [10, 30, 99]), people_grid(tmp_path / "b.tif", [5, 10])]
    run("compare", {"ZONES": layer_of(columns(3), n=[10, 20, 30]), "TRUE_FIELD": "n", "GRIDS": grids, **documents})
    found = [(row["Grid"], row["Zones"], row["Sum of differences"]) for row in sheet(tmp_path, "Grids")]
    assert found == [("1. a", 2, 10), ("2. b", 2, 15)]
    assert (tmp_path / "out.html").read_text(encoding="utf-8").count("<img") == 2


def test_household_positions_reach_only_the_layer_of_missed_ones(tmp_path, documents):
    households, feedback = layer_of([point(0.5, 0.5), point(11.16, 0.5)], head=["Ama", "Kofi"]), QgsProcessingFeedback()
    values = {"BUILDINGS": str(write_grid(tmp_path / "grid.tif", [50] + [0] * 20)), "HOUSEHOLDS": households}
    results = run("households", {**values, "MISSED": str(tmp_path / "missed.gpkg"), **documents}, feedback=feedback)
    assert (results["WITHIN_100"], results["WITHIN_500"]) == (50, 100)
    missed = ogr.Open(results["MISSED"])
    assert [(row["head"], round(row["distance_m"])) for row in missed.GetLayer()] == [("Kofi", 314)]
    said = (
        feedback.textLog()
        + (tmp_path / "out.html").read_text(encoding="utf-8")
        + (tmp_path / "out.csv").read_text(encoding="utf-8")
    )
    assert "households" in said
    assert not re.search(r"30\.00|Kofi|314", said)


def test_scoring_detection(tmp_path, documents):
    values = {"FOOTPRINTS": layer_of([box(0, 0, 0.5, 0.5)]), "AREA": layer_of([box(0, 0, 2, 1)]), "CELL": 1}
    results = run("scoredetection", {"BUILDINGS": str(write_grid(tmp_path / "g.tif", [50, 50])), **values, **documents})
    assert (results["PRECISION"], results["RECALL"], results["COVERAGE"]) == (0.5, 1, 1)
