"""Footprints as their publishers deliver them and as people save them. Each village has 20 houses of 123 m²."""

import gzip
import json

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import QgsProcessingException, QgsProcessingFeedback, QgsVectorLayer

from hearth.scripts.headless import run
from hearth.test.builders import CELL_M2, box, point, read_grid, read_layer
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")

SIDE = 0.0001
HOUSE_M2 = CELL_M2 * (SIDE * 3600) ** 2
CORNERS = [(round(30.0005 + 0.0006 * x, 4), round(1.0005 + 0.0006 * y, 4)) for y, x in np.ndindex(4, 5)]
GOOGLE = ["latitude", "longitude", "area_in_meters", "confidence", "geometry", "full_plus_code"]


def ring(x, y, side=SIDE):
    return [(x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)]


def feature(coordinates, **properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": "Polygon", "coordinates": [coordinates]}}


def geojson(path, features):
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return str(path)


def google(columns=GOOGLE, delimiter=",", decimal=".", header=True):
    lines = [columns] if header else []
    for x, y in CORNERS:
        numbers = [f"{value:.6g}".replace(".", decimal) for value in (y, x, HOUSE_M2, 0.8)]
        outline = ", ".join(f"{east!r} {north!r}" for east, north in ring(x, y))
        row = dict(zip(GOOGLE, [*numbers, f'"POLYGON(({outline}))"', "6GHG2222+22"]))
        lines.append([row[name] for name in columns])
    return "".join(delimiter.join(line) + "\n" for line in lines)


def microsoft():
    return "".join(json.dumps(feature(ring(*corner), height=-1.0, confidence=-1.0)) + "\n" for corner in CORNERS)


def earth_engine(kind):
    lines = ["system:index,area_in_meters,confidence,full_plus_code,longitude_latitude,.geo"]
    for number, corner in enumerate(CORNERS):
        middle = {"type": "Point", "coordinates": corner}
        shape = {"geodesic": False, "type": "MultiPolygon", "coordinates": [[ring(*corner)]]}
        cells = [json.dumps(each).replace('"', '""') for each in (middle, middle if kind == "points" else shape)]
        lines.append(f'0000a{number},{HOUSE_M2:.3f},0.812,6GHG2222+22,"{cells[0]}","{cells[1]}"')
    return "\n".join(lines) + "\n"


class Log(QgsProcessingFeedback):
    text = ""

    def pushInfo(self, line):
        self.text += line


def gridded(folder, footprints, **values):
    """The sums of the grid's bands, with the algorithm's results and its log."""
    log = Log()
    footprints = footprints if isinstance(footprints, QgsVectorLayer) else str(footprints)
    values = {"FOOTPRINTS": footprints, "BUILDINGS": str(folder / "grid.tif"), **values}
    results = run("gridfootprints", values, feedback=log)
    return {**results, "log": log.text, **{name: band.sum() for name, band in read_grid(results["BUILDINGS"]).items()}}


def assert_is_the_village(found, floors=1):
    assert found["buildings"] == found["COUNT"] == 20
    assert found["built_m2"] == approx(20 * HOUSE_M2, rel=1e-3)
    assert found["living_m2"] == approx(20 * HOUSE_M2 * floors, rel=2e-3)


POINTS = [name for name in GOOGLE if name != "geometry"]
TEXT_FILES = {
    "google.csv": google().encode(),
    "google.csv.gz": gzip.compress(google().encode()),
    "unpacked by a browser.csv.gz": google().encode(),
    "points with no header.csv.gz": gzip.compress(google(POINTS, header=False).encode()),
    "polygons with no header.csv": google(header=False).encode(),
    "only outlines.CSV": google(["geometry"]).encode(),
    "french excel.csv": google(POINTS, ";", ",").replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text.txt": google(POINTS[::-1], "\t").encode("utf-16"),
    "titled.csv": ("Buildings of the camp\n\n" + google(POINTS) + ",,,,\n").encode(),
    "with units.csv": google(POINTS).replace("code\n", "code\ndeg,deg,m2,,\n").encode(),
    "reworded.csv": google(POINTS).replace("area_in_meters", "Area in meters").replace("latitude", "Lat").encode(),
    "two tiles joined.csv": google(POINTS).replace("+22\n", "+22\n" + ",".join(POINTS) + "\n", 1).encode(),
    "microsoft.csv.gz": gzip.compress(microsoft().encode()),
    "microsoft.csv": microsoft().encode(),
    "no last line break.geojsonl": microsoft().strip().encode(),
    "no last line break.csv": google().strip().encode(),
    "a quoted end.csv": google(["geometry"]).strip().encode(),
    "no notes.csv": google(POINTS).replace("code\n", "code,note\n").strip().encode(),
    "earth engine.csv": earth_engine("polygons").encode(),
    "earth engine points.csv": earth_engine("points").encode(),
}


@pytest.mark.parametrize("name", TEXT_FILES)
def test_text_files_open_as_they_come(tmp_path, name):
    (tmp_path / name).write_bytes(TEXT_FILES[name])
    found = gridded(tmp_path, tmp_path / name)
    assert_is_the_village(found)
    assert found["SKIPPED"] == 0


@pytest.mark.parametrize("name", ["google.csv", "microsoft.csv"])
def test_a_file_that_was_dragged_into_qgis(tmp_path, name):
    (tmp_path / name).write_bytes(TEXT_FILES[name])
    assert_is_the_village(gridded(tmp_path, QgsVectorLayer(str(tmp_path / name), "dragged", "ogr")))


def test_a_table_keeps_its_filter(tmp_path):
    (tmp_path / "google.csv").write_text(google())
    layer = QgsVectorLayer(str(tmp_path / "google.csv"), "google", "ogr")
    layer.setSubsetString("latitude = '1.0005'")
    assert gridded(tmp_path, layer)["buildings"] == 5


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (gzip.compress(google().encode() * 50)[:-40], "cut short"),
        (b"", "is empty"),
        (google().encode().splitlines()[0], "has no buildings"),
        (b"name,size\nA,3\n", "'longitude' and 'latitude'"),
        (b"x,y\n" + b"500000,100000\n" * 5, "reference system"),
        (google(POINTS, decimal=",").encode(), "no polygon or point that can be read|no shapes|no row of column"),
        (b"lat,lon,area_m2\n1.5,30.5,large\n", "holds 'large'"),
    ],
    ids=["cut short", "empty", "header only", "no positions", "metres", "commas for both", "words for areas"],
)
def test_a_table_that_cannot_be_read_names_the_cause(tmp_path, contents, message):
    (tmp_path / "a.csv.gz").write_bytes(contents)
    with pytest.raises(QgsProcessingException, match=message):
        gridded(tmp_path, tmp_path / "a.csv.gz")


@pytest.mark.parametrize(
    "contents",
    [
        google()[:-4],
        google()[:-13],
        google()[:-40],
        google(header=False)[:-40],
        google(["geometry"])[:-40],
        google(POINTS)[:-25],
        google(POINTS) + "1.0",
        google(POINTS).replace(",0.8,", ',"0.8,', 1),
        earth_engine("polygons")[:-40],
        microsoft()[:-2],
        microsoft()[:-200],
    ],
    ids=range(11),
)
def test_text_that_ends_in_the_middle_of_a_row_stops(tmp_path, contents):
    (tmp_path / "a.csv").write_text(contents)
    with pytest.raises(QgsProcessingException, match="cut short"):
        gridded(tmp_path, tmp_path / "a.csv")


def test_a_note_under_a_table_is_no_cut(tmp_path):
    (tmp_path / "a.csv").write_text(google(POINTS) + "Source: our own survey")
    assert_is_the_village(gridded(tmp_path, tmp_path / "a.csv"))


@pytest.mark.parametrize(
    ("field", "value", "floors"),
    [
        *(("height", text, 3) for text in ("30 ft", "30'", "29' 7\"", "30 Feet", "29′7″", "9 metres", "9,5m", "8;10")),
        ("height", "29' 6\"", 2),
        ("building:levels", "2;3", 2.5),
        ("building:levels", "2-4", 3),
        *((name, "3", 3) for name in ("buildingle", "BUILDING_L", "buildingLevels", "numFloors")),
    ],
)
def test_floors_as_mappers_and_shapefiles_write_them(tmp_path, field, value, floors):
    features = [feature(ring(*corner), **{field: value}) for corner in CORNERS]
    assert_is_the_village(gridded(tmp_path, geojson(tmp_path / "a.geojson", features)), floors)


def osm(ways_first=False):
    """Three-floor houses, with a forest, a fenced yard that is no building, and benches."""
    house = '<tag k="building" v="house"/><tag k="building:levels" v="3"/>'
    areas = [(ring(*corner), house) for corner in CORNERS]
    areas.append((ring(30.004, 1, 0.004), '<tag k="landuse" v="forest"/>'))
    areas.append((ring(30.003, 1), '<tag k="building" v="no"/>'))
    nodes = [f'<node id="{n}" lat="1.001" lon="30.00{n}"><tag k="amenity" v="bench"/></node>' for n in range(1, 8)]
    ways = []
    for number, (corners, tags) in enumerate(areas, 1):
        ids = [10 * number + index for index in range(4)]
        nodes += [f'<node id="{n}" lat="{y:.7f}" lon="{x:.7f}"/>' for n, (x, y) in zip(ids, corners)]
        ways.append(f'<way id="{number}">' + "".join(f'<nd ref="{n}"/>' for n in [*ids, ids[0]]) + f"{tags}</way>")
    elements = ways + nodes[::-1] if ways_first else nodes + ways
    return '<?xml version="1.0"?>\n<osm version="0.6">\n' + "\n".join(elements) + "\n</osm>\n"


@pytest.mark.parametrize("ways_first", [False, True], ids=["in order", "as Overpass writes"])
@pytest.mark.parametrize("layer", ["", "|layername=multipolygons"])
def test_only_the_buildings_of_an_openstreetmap_file_count(tmp_path, layer, ways_first):
    (tmp_path / "town.osm").write_text(osm(ways_first))
    found = gridded(tmp_path, f"{tmp_path / 'town.osm'}{layer}")
    assert_is_the_village(found, floors=3)
    assert "tagged as something other than a building" in found["log"]


def test_an_openstreetmap_layer_in_the_project_or_saved_as_a_geopackage(project, tmp_path):
    (tmp_path / "town.osm").write_text(osm())
    benches = project.addMapLayer(QgsVectorLayer(f"{tmp_path / 'town.osm'}|layername=points", "town", "ogr"))
    assert_is_the_village(gridded(tmp_path, benches), floors=3)
    for layer in ("multipolygons", "points"):
        gdal.VectorTranslate(str(tmp_path / f"{layer}.gpkg"), str(tmp_path / "town.osm"), layers=[layer])
    assert_is_the_village(gridded(tmp_path, tmp_path / "multipolygons.gpkg"), floors=3)
    with pytest.raises(QgsProcessingException, match="7 tagged as something other"):
        gridded(tmp_path, tmp_path / "points.gpkg")


def test_a_hut_mapped_as_a_node_counts(tmp_path):
    (tmp_path / "town.osm").write_text(osm().replace('k="amenity" v="bench"', 'k="building" v="hut"', 1))
    assert gridded(tmp_path, tmp_path / "town.osm")["built_m2"] == approx(20 * HOUSE_M2 + 60, rel=1e-3)


def test_any_tag_can_be_named_as_a_field(tmp_path):
    (tmp_path / "town.osm").write_text(osm().replace("building:levels", "storeys"))
    assert_is_the_village(gridded(tmp_path, tmp_path / "town.osm", FLOORS_FIELD="storeys"), floors=3)
    with pytest.raises(QgsProcessingException, match="has the tag 'stories'"):
        gridded(tmp_path, tmp_path / "town.osm", FLOORS_FIELD="stories")


def test_an_openstreetmap_file_that_is_cut_short(tmp_path):
    (tmp_path / "town.osm").write_text(osm()[:-700])
    with pytest.raises(QgsProcessingException, match="cut short"):
        gridded(tmp_path, tmp_path / "town.osm")


def test_a_blank_type_outside_openstreetmap_is_still_a_building(tmp_path):
    assert gridded(tmp_path, layer_of([point(0.5, 0.5), point(1.5, 0.5)], building=["house", None]))["buildings"] == 2


@pytest.mark.parametrize(
    ("subtype", "kind", "share"),
    [("entertainment", None, 0.05), (None, "factory", 0.05), ("military", "barracks", 1), (None, None, 1)],
)
def test_overtures_classes_and_subtypes(tmp_path, subtype, kind, share):
    properties = {"subtype": subtype, "class": kind, "num_floors": 2, "is_underground": False}
    features = [feature(ring(*corner), **properties) for corner in CORNERS]
    features.append(feature(ring(30.001, 1.001), **{**properties, "is_underground": True}))
    assert_is_the_village(gridded(tmp_path, geojson(tmp_path / "overture.geojson", features)), floors=2 * share)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ([(30.001, 1.001), (30.001, 1.001)], "broken shape"),
        ([(30.001, 1.001), (30.002, 1.001), (30.003, 1.001), (30.001, 1.001)], "broken shape"),
        (ring(30.001, 910), "broken shape"),
        (ring(30, 1, 0.5), "too large"),
    ],
    ids=["two points", "no width", "off the Earth", "a district"],
)
def test_a_bad_shape_is_skipped_and_counted(tmp_path, bad, reason):
    features = [feature(bad), *(feature(ring(*corner)) for corner in CORNERS)]
    found = gridded(tmp_path, geojson(tmp_path / "a.geojson", features))
    assert_is_the_village(found)
    assert found["SKIPPED"] == 1 and reason in found["log"]


def test_a_town_between_a_camp_and_a_stray_point_is_unseen(tmp_path):
    layer = layer_of([*(point(x + 0.5, y + 0.5) for x, y in np.ndindex(5, 4)), point(1000, 700)])
    zones = layer_of([box(0, 0, 5, 4), box(400, 300, 415, 315)], name=["camp", "town"])
    values = {"BUILDINGS": gridded(tmp_path, layer)["BUILDINGS"], "ZONES": zones, "ESTIMATES": str(tmp_path / "e.gpkg")}
    estimates = read_layer(run("estimate", values)["ESTIMATES"])[1]
    assert estimates["coverage"].tolist() == approx([1, 0])
    assert estimates["dwellings"].tolist() == [approx(20), None]


def test_rings_that_were_never_closed(tmp_path):
    features = [feature(ring(*corner)[:-1]) for corner in CORNERS]
    assert_is_the_village(gridded(tmp_path, geojson(tmp_path / "a.geojson", features)))


def test_boundaries_are_not_footprints(tmp_path):
    with pytest.raises(QgsProcessingException, match="too large to be buildings"):
        gridded(tmp_path, layer_of([box(0, 0, 9, 9), *(box(50 * n, 0, 50 * n + 50, 50) for n in range(1, 4))]))


@pytest.mark.parametrize("scale", [1, 100], ids=["share", "percent"])
def test_what_is_left_out_is_told(tmp_path, scale):
    places = [point(0.5, 0.5), point(1.5, 0.5), point(9.5, 0.5)]
    layer = layer_of(places, confidence=[0.9 * scale, 0.3 * scale, 0.9 * scale])
    found = gridded(tmp_path, layer, AREA=layer_of([box(0, 0, 2, 1)]))
    assert (found["COUNT"], found["SKIPPED"]) == (1, 2)
    assert "1 below the least confidence; 1 outside the mapped area" in found["log"]


def test_hearths_own_outlines_all_count_with_the_buildings_that_they_hold(tmp_path):
    outlines = [box(0, 0, 0.1, 1), box(1, 0, 1.1, 1)]  # 95 m² each
    layer = layer_of(outlines, area_m2=[95, 95], confidence=[0.55, 0.9], buildings=[1, 4])
    found = gridded(tmp_path, layer)
    assert [found[name] for name in ("buildings", "buildings_under_30m2", "buildings_under_20m2")] == [5, 4, 0]
    assert [found["built_m2_from_0m2"], found["built_m2_from_50m2"]] == approx([95, 95], rel=2e-3)
    assert gridded(tmp_path, layer, MIN_CONFIDENCE=0.65)["buildings"] == 4


@pytest.mark.parametrize("extra_field", ["étage", "floor"])
def test_a_shapefile_that_is_not_in_utf_8(tmp_path, extra_field):
    rows = [f'"{box(column, 0, column + 0.5, 0.5)}",{use},1' for column, use in enumerate(["école", "house", "no"])]
    (tmp_path / "roofs.csv").write_text("\n".join([f"WKT,building,{extra_field}", *rows]), encoding="utf-8")
    options = "-a_srs EPSG:4326 -lco ENCODING=CP1252"
    gdal.VectorTranslate(str(tmp_path / "roofs.shp"), str(tmp_path / "roofs.csv"), options=options)
    results = run("gridfootprints", {"FOOTPRINTS": str(tmp_path / "roofs.shp")})
    assert (results["COUNT"], results["SKIPPED"]) == (2, 1)
