import re
import shutil
import sqlite3
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
)
from qgis.PyQt.QtCore import QEventLoop, QThread

from hearth.plugin.engine.field_pack.layers import Kind
from hearth.plugin.engine.field_pack.pages import figure_rows
from hearth.plugin.engine.field_pack.plan import make_plan
from hearth.plugin.engine.geometry.geodesy import WGS84, Frame
from hearth.plugin.engine.layers import FileLayer
from hearth.plugin.engine.runtime.progress import silent
from hearth.plugin.gui.runner import project_context
from hearth.plugin.processing.io.features import Features
from hearth.plugin.processing.io.field_pack.backdrop import Imagery, draw
from hearth.plugin.processing.io.field_pack.given import given_layer
from hearth.plugin.processing.io.field_pack.layout import PageLayout
from hearth.plugin.processing.io.footprints import batches_of
from hearth.scripts.headless import run
from hearth.test.builders import CELL, CELLS, box, census_of, point, read, run_estimate, write_grid, write_raster
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")
WARDS = [box(0, 0, 2, 2), box(2, 0, 4, 2)]
ODD_NAMES = ["=1+1 [% 2+2 %] <b>&", "وادي\x07\nالنيل"]


@pytest.fixture
def population(tmp_path):
    """30 people in the first cell, and 100 in the third."""
    grid = write_grid(tmp_path / "grid.tif", [[300, 0, 500, 0], [0, 0, 0, 0]])
    result, _ = run_estimate(grid, census_of(WARDS, [30, 100], target_groups={"under_five": 0.2}))
    return str(result.population)


@pytest.fixture
def printed(monkeypatch):
    """Each page's labels as QGIS words them, and the thread that they were drawn on."""
    pages = []
    show = PageLayout.show

    def spy(self, *arguments):
        show(self, *arguments)
        labels = [item.currentText() for item in self.layout.items() if hasattr(item, "currentText")]
        pages.append((labels, QThread.currentThread()))

    monkeypatch.setattr(PageLayout, "show", spy)
    return pages


def pack(folder, areas=None, **values):
    return run("fieldpack", {"AREAS": areas or layer_of(WARDS, name=["A", "B"]), "FOLDER": str(folder), **values})


def table(results, name):
    return FileLayer(f"{Path(results['PROJECT']).with_suffix('.gpkg')}|layername={name}").columns


def pdf_pages(results):
    return len(re.findall(rb"/Type /Page\b", Path(results["ATLAS"]).read_bytes()))


def test_any_polygons_get_a_page_with_their_figures(tmp_path, population, printed):
    results = pack(tmp_path / "pack", layer_of(WARDS), POPULATION=population, TITLE="Polio", CREDITS="© Somebody")
    assert results["PAGES"] == pdf_pages(results) == 3
    assert {"Polio", "130", "26"} <= set(printed[0][0])
    assert {"Area 2", "Page 3 of 3", "100", "under five", "20", "-0.00028, 30.00083"} <= set(printed[2][0])
    assert any("© Somebody" in label for label in printed[2][0])
    sheet = FileLayer(f"{results['WORKBOOK']}|layername=Work areas").columns
    assert list(sheet)[:3] == ["Name", "Page", "People"]
    assert sheet["est_under_five"] == approx([6, 20])
    with zipfile.ZipFile(results["WORKBOOK"]) as book:
        assert b"<v>130</v>" in book.read("xl/worksheets/sheet2.xml")


def test_a_page_says_what_the_grid_does_not_know(tmp_path, population, printed):
    pack(
        tmp_path,
        layer_of([box(2, 0, 6, 2), box(9, 0, 11, 2)], name=[None, None], id=[17, 4], zone=["feature 3", "Hills"]),
        POPULATION=population,
    )
    assert {"Area 17", "100", "50%"} <= set(printed[1][0])
    assert "feature 3" not in printed[1][0]
    assert {"Area 4", "Hills", "no estimate"} <= set(printed[2][0])


def test_blocks_of_flats_are_not_called_dwellings():
    assert ("Dwellings", "200") in figure_rows({"pop_est": 1000, "dwellings": 200}, last=[])
    assert ("Inhabited buildings", "10") in figure_rows({"pop_est": 1000, "dwellings": 10}, last=[])


def test_users_text_stays_text_everywhere(tmp_path, printed):
    results = pack(tmp_path, layer_of(WARDS, name=ODD_NAMES, fid=[1, 1], page=["x", "y"]), TITLE="[% 3+3 %]")
    names = [ODD_NAMES[0], "وادي النيل"]
    assert {names[0], "[% 3+3 %]"} <= set(printed[1][0])
    for file in ("GPX", "KML"):
        assert set(names) <= {name.text for name in ElementTree.parse(results[file]).iterfind(".//{*}name")}
    with zipfile.ZipFile(results["WORKBOOK"]) as book:
        assert ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml")).find(".//{*}f") is None
        assert set(names) <= set(ElementTree.fromstring(book.read("xl/sharedStrings.xml")).itertext())
    assert table(results, "areas")["page_1"] == ["x", "y"]


def test_the_rest_of_the_plan_reaches_the_workbook_and_the_phones(tmp_path):
    results = pack(
        tmp_path,
        SETTLEMENTS=layer_of([box(0, 0, 1, 1), box(3, 0, 4, 1)], name=["Amaro", None], id=[41, 42], pop_est=[7, 8]),
        CATCHMENTS=layer_of([box(0, 0, 4, 2)], facility=["Clinic"], pop_est=[15]),
        SITES=layer_of([point(1, 1)], name=["Post 1"]),
        LINES=layer_of(["LINESTRING (30 0, 30.01 -0.01)", "LINESTRING (120 0, 121 0)"]),
    )
    assert [sheet.GetName() for sheet in ogr.Open(results["WORKBOOK"])] == [
        "Work areas",
        "Settlements",
        "Catchments",
        "New sites",
        "Totals",
    ]
    assert FileLayer(f"{results['GPX']}|layername=waypoints").columns["name"] == [
        "A",
        "B",
        "Post 1",
        "Amaro",
        "No name (42)",
    ]
    assert FileLayer(f"{results['GPX']}|layername=tracks").columns["name"] == ["A", "B"]
    assert len(table(results, "roads")["label"]) == 1


def test_buildings_carry_their_people_and_zone(tmp_path, population):
    """A house, one twice its size and a latrine share the first cell. A house and a school share the third."""
    roofs = [box(0.1, 0.1, 0.3, 0.3), box(0.5, 0.1, 0.9, 0.3), box(0.1, 0.8, 0.15, 0.85)]
    roofs += [box(2.1, 0.1, 2.4, 0.4), box(2.5, 0.5, 2.8, 0.8), box(900, 0, 900.3, 0.3)]
    buildings = layer_of(roofs, building=["house"] * 4 + ["school", "house"])
    expected = [10, 20, 0, 100 / 1.05, 5 / 1.05]

    by_grid = table(pack(tmp_path, BUILDINGS=buildings, POPULATION=population), "buildings")
    assert by_grid["pop_est"] == approx(expected, rel=1e-4)
    assert by_grid["zone"] == ["zone 0"] * 3 + ["zone 1"] * 2
    assert by_grid["area"] == ["A"] * 3 + ["B"] * 2

    areas = layer_of(WARDS, name=["A", "B"], zone=["West", "East"], pop_est=[30, 100])
    by_area = table(pack(tmp_path, areas, BUILDINGS=buildings), "buildings")
    assert by_area["pop_est"] == approx(expected, rel=1e-4)
    assert by_area["zone"] == ["West"] * 3 + ["East"] * 2


def test_a_village_in_wide_empty_land_gets_a_close_up():
    village = [point(2 + x, 2 + y) for x, y in np.ndindex(4, 4)]
    scattered = [point(110 + 20 * x, 5 + 20 * y) for x, y in np.ndindex(5, 5)]
    areas = layer_of([box(0, 0, 100, 100), box(100, 0, 200, 100)], flag=["under the target", None])
    plan = make_plan(
        {Kind.AREAS: given_layer(Features(areas))},
        buildings=batches_of(Features(layer_of([*village, *scattered])), silent),
    )
    near, none = (page.close_up for page in plan.pages[1:])
    assert (near.scale, none) == (3000, None)  # the village is 93 m wide, and 46 mm at 1:2,000 is 92 m
    assert plan.buildings.count_in(near) == 16
    assert plan.pages[1].subtitle == "under the target"


def test_points_become_roofs_and_a_grid_serves_too(tmp_path, population):
    results = pack(tmp_path, BUILDINGS=layer_of([point(0.5, 0.5), point(2.5, 0.5)]), POPULATION=population)
    assert table(results, "buildings")["pop_est"] == approx([30, 100])
    assert table(results, "buildings")["area_m2"] == approx([60, 60], rel=0.01)
    results = pack(tmp_path, BUILDINGS=str(tmp_path / "grid.tif"))
    assert Path(results["PROJECT"]).with_name("background.mbtiles").exists()


def test_the_qfield_folder_opens_wherever_it_is_copied(tmp_path, monkeypatch):
    (tmp_path / "cwd").mkdir()
    monkeypatch.chdir(tmp_path / "cwd")
    image = write_raster(
        tmp_path / "image.tif", np.full((3, 200, 400), 90, np.uint8), np.array(CELLS) * [1, 0.01, 1, 1, 1, 0.01], WGS84
    )
    results = pack(tmp_path / "pack", IMAGERY=[str(image)], BUILDINGS=layer_of([box(0.1, 0.1, 0.3, 0.3)]))
    assert not QgsProject.instance().mapLayers()
    assert not list(Path().iterdir())
    moved = shutil.move(tmp_path / "pack" / "qfield", tmp_path / "phone")
    assert sorted(file.name for file in moved.iterdir()) == ["background.mbtiles", "plan.gpkg", "plan.qgz"]
    with zipfile.ZipFile(moved / "plan.qgz") as project:
        assert str(tmp_path).encode() not in project.read("plan.qgs")
    assert QgsProject.instance().read(str(moved / Path(results["PROJECT"]).name))
    layers = QgsProject.instance().mapLayers().values()
    assert len(layers) == 3
    assert all(layer.isValid() and layer.source().startswith(str(moved)) for layer in layers)
    middle = [30 + CELL, -1.5 * CELL, 30 + 3 * CELL, -0.5 * CELL]
    tiles = gdal.Warp("", str(moved / "background.mbtiles"), format="MEM", dstSRS=WGS84, outputBounds=middle)
    assert tiles.ReadAsArray()[:3] == approx(90, abs=3)


def test_only_an_untouched_pack_is_replaced(tmp_path):
    (tmp_path / "maps.pdf").write_text("mine")
    first = pack(tmp_path)
    assert Path(first["ATLAS"]).name == "maps_2.pdf"
    assert pack(tmp_path)["ATLAS"] == first["ATLAS"]
    photo = tmp_path / "qfield_2" / "photo.jpg"
    photo.write_text("from the field")
    assert Path(pack(tmp_path)["ATLAS"]).name == "maps_3.pdf"
    (tmp_path / "plan_3.xlsx").write_text("edited")
    assert "numbered" in pack(tmp_path)["SUMMARY"]
    kept = [(tmp_path / name).read_text() for name in ("maps.pdf", photo, "plan_3.xlsx")]
    assert kept == ["mine", "from the field", "edited"]
    assert Path(first["ATLAS"]).exists()


def test_the_date_line_runs_through_an_area(tmp_path, printed):
    square = "POLYGON ((179.999 -17, 180.001 -17, 180.001 -17.002, 179.999 -17.002, 179.999 -17))"
    image = write_raster(
        tmp_path / "image.tif", np.full((3, 40, 40), 90, np.uint8), (179.998, 1e-4, 0, -16.999, 0, -1e-4), WGS84
    )
    results = pack(tmp_path / "pack", layer_of([square]), IMAGERY=[str(image)])
    assert any("1:1,500" in label for label in printed[1][0])
    (outline,) = FileLayer(f"{results['KML']}|layername=Outlines").rows
    assert outline.GetGeometryRef().GetEnvelope()[:2] == (-180, 180)
    assert outline.GetGeometryRef().GetArea() == approx(0.002**2, rel=0.01)
    assert max(float(at.get("lon")) for at in ElementTree.parse(results["GPX"]).iterfind(".//*[@lon]")) < 180
    tiles = sqlite3.connect(Path(results["PROJECT"]).with_name("background.mbtiles"))
    zoom, first, last = tiles.execute(
        "SELECT max(zoom_level), min(tile_column), max(tile_column) FROM tiles"
    ).fetchone()
    tiles.close()
    assert (first, last) == (0, 2**zoom - 1)


@pytest.mark.parametrize("side_degrees", [0.01, 6])
def test_imagery_lies_where_gdal_would_put_it(tmp_path, side_degrees):
    squares = np.kron(np.indices((8, 8)).sum(axis=0) % 2 * 200 + 20, np.ones((60, 60))).astype(np.uint8)
    pixel = side_degrees / 480
    path = write_raster(tmp_path / "image.tif", [squares] * 3, (30, pixel, 0, 60, 0, -pixel), WGS84)
    warped = gdal.Warp(str(tmp_path / "warped.tif"), str(path), dstSRS="EPSG:32636", width=300, height=400)
    frame = Frame("EPSG:32636", warped.GetGeoTransform())
    del warped
    image, _ = draw([Imagery(QgsRasterLayer(str(path)), None)], frame, 300, 400)
    drawn = np.frombuffer(image.constBits().asstring(4 * 300 * 400), np.uint8)[::4].reshape(400, 300)
    expected = read(tmp_path / "warped.tif")
    assert (np.abs(drawn - expected)[expected > 0] > 100).mean() < 0.02


def test_doubts_are_told_and_wrong_places_refused(tmp_path, population):
    areas = layer_of([*WARDS, "POLYGON EMPTY"], name=["A", "B", "C"], pop_est=[30, 500, 0], est_under_five=[3, 20, 0])
    elsewhere = write_raster(tmp_path / "image.tif", np.full((3, 8, 8), 90, np.uint8))
    results = pack(tmp_path / "pack", areas, POPULATION=population, IMAGERY=[str(elsewhere)])
    assert results["PAGES"] == 3
    for words in ("has others for &#x27;A&#x27;, &#x27;B&#x27;", "no shape", "imagery shows nothing"):
        assert words in results["SUMMARY"]
    with pytest.raises(QgsProcessingException, match="no estimate anywhere"):
        pack(tmp_path / "none", layer_of([box(50, 50, 52, 52)]), POPULATION=population)
    assert list((tmp_path / "none").iterdir()) == []


@pytest.mark.parametrize("cancel", [False, True])
def test_a_task_draws_its_pages_on_the_main_thread(tmp_path, population, printed, cancel):
    algorithm = QgsApplication.processingRegistry().algorithmById("hearth:fieldpack")
    values = {"AREAS": layer_of(WARDS), "POPULATION": population, "FOLDER": str(tmp_path / "pack")}
    context = project_context()
    feedback = QgsProcessingFeedback()
    task = QgsProcessingAlgRunnerTask(algorithm, values, context, feedback)
    loop = QEventLoop()
    task.executed.connect(loop.quit)
    if cancel:
        feedback.progressChanged.connect(lambda _: printed and feedback.cancel())
    QgsApplication.taskManager().addTask(task)
    loop.exec()
    assert {thread for _, thread in printed} == {QgsApplication.instance().thread()}
    assert len(list((tmp_path / "pack").iterdir())) == (0 if cancel else 6)


def test_an_export_keeps_the_people_and_can_be_counted(tmp_path, population):
    results = run("export", {"POPULATION": population, "CRS": "ESRI:54009", "OUTPUT": str(tmp_path / "out.tif")})
    assert results["TOTAL"] == approx(130)
    counted = run("people", {"POPULATION": results["OUTPUT"], "AREAS": layer_of([box(-9, -9, 13, 11)])})
    assert counted["TOTAL"] == approx(130)
