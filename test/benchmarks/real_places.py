"""Every real census that the project holds, beside a building grid from each kind of source that exists for it.

Where a place lacks a kind of source, a plainer one is made from a richer: points from footprints, and so on.
"""

import csv
import gzip
from typing import Callable, NamedTuple

import numpy as np
from osgeo import gdal, ogr

from hearth.plugin.engine.buildings.classification.classify import Method as Classing
from hearth.plugin.engine.buildings.classification.classify import plan_classes
from hearth.plugin.engine.buildings.classification.rules import Rule
from hearth.plugin.engine.buildings.detect import detect
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.scripts.headless import run
from hearth.test.builders import DATA

SETTLED, SHARE, PERCENT, COUNT = 1, 2, 3, 5  # the values of UNITS


class Place(NamedTuple):
    name: str
    fine: str
    coarse: str
    field: str


def _place(name, folder, fine, coarse, field):
    return Place(name, *(f"{DATA / folder / 'census.gpkg'}|layername={layer}" for layer in (fine, coarse)), field)


BOSTON = _place("Boston", "boston", "block_groups", "districts", "population")
LUBLIN = _place("Lublin", "lublin", "fine_1km", "coarse_4km", "pop")
LAMPUNG = _place("Lampung", "lampung", "fine", "coarse", "population")
CAMEROON = _place("Cameroon", "cameroon_listings", "fine", "coarse", "population")
OLINDA = _place("Olinda", "olinda", "fine_tracts", "coarse_bairros", "pop")
LUBLIN_MAPPED = f"{LUBLIN.fine}|subset=has_osm = 1"


class Case(NamedTuple):
    place: Place
    source: str
    make: Callable  # writes the building grid to a path
    is_derived: bool = False  # made plainer than the source that the project holds

    def grid(self, folder):
        path = folder / f"{self.place.name} {self.source}.tif".lower().replace(",", "").replace(" ", "_")
        if not path.exists():
            self.make(path)
        return path


def _from_imagery(image):
    return lambda grid: run("detect", {"IMAGERY": [str(DATA / image)], "BUILDINGS": str(grid)})


def _from_footprints(layer, area):
    return lambda grid: run(
        "gridfootprints", {"FOOTPRINTS": str(layer(grid.parent)), "AREA": area, "BUILDINGS": str(grid)}
    )


def _from_raster(raster, units, area):
    values = {"UNITS": units, "AREA": area}
    return lambda grid: run(
        "gridsettlement", {**values, "SETTLEMENT": str(raster(grid.parent)), "BUILDINGS": str(grid)}
    )


def _given(path):
    return lambda _: DATA / path


def _boston_footprints(folder):
    path = folder / "boston_footprints.gpkg"
    if not path.exists():
        mask = gdal.Translate("", str(DATA / "boston/buildings.tif"), format="MEM", noData="none")
        band = mask.GetRasterBand(1)
        band.WriteArray((band.ReadAsArray() == 1).astype(np.uint8))
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        layer = store.CreateLayer("footprints", mask.GetSpatialRef(), options=["SPATIAL_INDEX=NO"])
        layer.StartTransaction()
        gdal.Polygonize(band, band, layer, -1)
        layer.CommitTransaction()
    return path


def _plain(footprints, shape):
    """Footprints with no fields, as the SQL expression `shape` draws them."""

    def write(folder):
        source = footprints(folder)
        path = folder / f"{source.stem}_{len(shape)}.gpkg"
        store = ogr.Open(str(source))
        query = f'SELECT {shape} AS geom FROM "{store.GetLayer(0).GetName()}"'
        gdal.VectorTranslate(str(path), str(source), SQLStatement=query, layerName="buildings")
        return path

    return write


def _cameroon_points(folder):
    path = folder / "cameroon_points.csv"
    with gzip.open(DATA / "cameroon_listings/buildings.csv.gz", "rt") as source, path.open("w", newline="") as target:
        csv.writer(target).writerows(row[:2] for row in csv.reader(source))
    return path


def _boston_share(folder):
    path = folder / "boston_share.tif"
    options = {"xRes": 10, "yRes": 10, "resampleAlg": "average", "outputType": gdal.GDT_Float32}
    gdal.Warp(str(path), str(DATA / "boston/buildings.tif"), srcNodata=255, dstNodata=255, **options)
    return path


def _settled(raster):
    """The pixels that hold any building, as the World Settlement Footprint and its like mark them."""

    def write(folder):
        source = raster(folder)
        path = folder / f"{source.stem}_settled.tif"
        copy = gdal.Translate(str(path), str(source), creationOptions=["COMPRESS=DEFLATE"])
        band = copy.GetRasterBand(1)
        values = band.ReadAsArray()
        band.WriteArray(np.where(values == band.GetNoDataValue(), values, values > 0))
        return path

    return write


def _olinda_classes(grid):
    """With no labels, built clusters are those brighter in short-wave than in near infrared, and not water."""
    image = [Image(ImageSource(str(DATA / "olinda/landsat7.tif"), "Landsat"))]
    means = plan_classes(image, [], None, Classing(Rule.CLUSTERS))[1].classes.means
    built = " ".join(str(number) for number, mean in enumerate(means, 1) if mean[4] > 1.3 * mean[3] and mean[3] > 40)
    detect(plan_classes(image, [], None, Classing(Rule.CLUSTERS, built))[0], grid)


_LUBLIN_FOOTPRINTS = _given("lublin/buildings_osm.gpkg")
_LUBLIN_PERCENT = _given("lublin/building_pct_10m.tif")
_LAMPUNG_COUNTS = _given("lampung/building_count.tif")
CASES = (
    Case(LUBLIN, "footprints with floors", _from_footprints(_LUBLIN_FOOTPRINTS, LUBLIN_MAPPED)),
    Case(LUBLIN, "footprints", _from_footprints(_plain(_LUBLIN_FOOTPRINTS, "geom"), LUBLIN_MAPPED), True),
    Case(LUBLIN, "points", _from_footprints(_plain(_LUBLIN_FOOTPRINTS, "ST_Centroid(geom)"), LUBLIN_MAPPED), True),
    Case(LUBLIN, "built area", _from_raster(_LUBLIN_PERCENT, PERCENT, LUBLIN_MAPPED)),
    Case(LUBLIN, "settled land", _from_raster(_settled(_LUBLIN_PERCENT), SETTLED, LUBLIN_MAPPED), True),
    Case(LUBLIN, "Sentinel-2, spring", _from_imagery("lublin/s2_rgb_spring.tif")),
    Case(LUBLIN, "Sentinel-2, summer", _from_imagery("lublin/s2_rgb_summer.tif")),
    Case(OLINDA, "settled land", _olinda_classes),
    Case(LAMPUNG, "building counts", _from_raster(_LAMPUNG_COUNTS, COUNT, LAMPUNG.coarse)),
    Case(CAMEROON, "footprints", _from_footprints(_given("cameroon_listings/buildings.csv.gz"), CAMEROON.fine)),
    Case(CAMEROON, "points", _from_footprints(_cameroon_points, CAMEROON.fine), True),
    Case(BOSTON, "footprints", _from_footprints(_boston_footprints, BOSTON.coarse)),
    Case(BOSTON, "points", _from_footprints(_plain(_boston_footprints, "ST_Centroid(geom)"), BOSTON.coarse), True),
    Case(BOSTON, "built area", _from_raster(_boston_share, SHARE, BOSTON.coarse), True),
    Case(BOSTON, "settled land", _from_raster(_settled(_boston_share), SETTLED, BOSTON.coarse), True),
    Case(BOSTON, "imagery", _from_imagery("boston/image.tif")),
)
