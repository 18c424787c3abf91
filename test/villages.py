"""Villages whose every house is known. Positions are metres east and south of a corner."""

import numpy as np
from osgeo import ogr

from hearth.plugin.engine.geometry.geodesy import reference_system
from hearth.test.builders import UTM


def place_houses(side, seed=0):
    """One at random in each plot of 32 m, with `side` plots a side."""
    plots = np.indices((side, side)).reshape(2, -1).T[:, ::-1]
    return plots * 32 + 16 + np.random.RandomState(seed).randint(-8, 9, plots.shape)


def square_houses(houses, side_px):
    """Bright squares of 8 m on rough ground, in pixels of half a metre."""
    pixels = np.tile(np.random.RandomState(0).randint(60, 150, (side_px, side_px), np.uint8), (3, 1, 1))
    for x, y in (2 * houses).astype(int):
        pixels[:, y - 8 : y + 8, x - 8 : x + 8] = 250
    return pixels


def save_footprints(path, houses, side_m=8, as_points=False, floors=None, crs=UTM, corner=(500_000, 100_000)):
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = store.CreateLayer(path.stem, reference_system(crs), ogr.wkbPoint if as_points else ogr.wkbPolygon)
    layer.CreateField(ogr.FieldDefn("floors", ogr.OFTInteger))
    layer.StartTransaction()
    for x, y in (corner + houses * [1, -1]).tolist():
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]) * side_m / 2 + (x, y)
        ring = ", ".join(f"{east} {north}" for east, north in corners.tolist())
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT ({x} {y})" if as_points else f"POLYGON (({ring}))"))
        feature.SetField("floors", floors)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(path)
