"""Shapes are cut straight out of their WKB only where GEOS would have left them as they are."""

import numpy as np
import pytest
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.geometry.polygonise import ring_wkb
from hearth.plugin.engine.geometry.rings import rings_of


def wkb(text, order=ogr.wkbNDR):
    return bytes(ogr.CreateGeometryFromWkt(text).ExportToIsoWkb(order))


@pytest.mark.parametrize("corners", [3, 4, 5, 7, 45])
def test_rings_that_cross_touch_or_fold_are_repaired(corners):
    points = np.random.RandomState(corners).randint(0, 5, (60 if corners > 9 else 400, corners, 2)).astype(float)
    shapes = [ring_wkb(np.vstack([ring, ring[:1]])) for ring in points]
    slow = [
        bytes(ogr.CreateGeometryFromWkb(shape).ExportToWkb(ogr.wkbXDR)) for shape in shapes
    ]  # big-endian ones all go to GEOS
    for found, expected in zip(rings_of(shapes), rings_of(slow)):
        assert found == approx(expected)


def test_each_kind_of_shape_keeps_its_place():
    square = "(0 0, 4 0, 4 4, 0 4, 0 0)"
    points, lengths, owners, holes = rings_of(
        [
            wkb(f"POLYGON ({square}, (1 1, 2 1, 2 2, 1 1))"),
            b"",
            wkb("POINT (7 8)"),
            wkb("LINESTRING (0 0, 1 1)"),
            wkb(f"MULTIPOLYGON (({square}))"),
            wkb("POLYGON Z ((0 0 9, 3 0 9, 0 3 9, 0 0 9))"),
            wkb("POLYGON EMPTY"),
            wkb(f"POLYGON ({square})"),
        ]
    )
    assert lengths.tolist() == [5, 4, 1, 5, 4, 5]
    assert owners.tolist() == [0, 0, 2, 4, 5, 7]
    assert holes.tolist() == [False, True, False, False, False, False]
    assert points[np.cumsum(lengths) - 2].tolist() == [[0, 4], [2, 2], [1, 1], [0, 4], [0, 3], [0, 4]]
    assert points[9].tolist() == [7, 8]


@pytest.mark.parametrize("shapes", [[], [b""]])
def test_no_shapes_give_no_rings(shapes):
    assert [len(part) for part in rings_of(shapes)] == [0, 0, 0, 0]
