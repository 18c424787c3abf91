import numpy as np
import pytest
from osgeo import ogr
from scipy import ndimage

from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.geometry.cell_shapes import owners_of_cells, rings_around
from hearth.plugin.engine.geometry.geodesy import WGS84, Frame
from hearth.plugin.engine.geometry.tracing import multipolygons

PLAIN = Frame(WGS84, (0, 1, 0, 0, 0, 1))


def shapes_of(labels, count):
    y, x = np.indices(labels.shape).reshape(2, -1) - 7
    rings = rings_around(x, y, labels.ravel())
    return rings, [ogr.CreateGeometryFromWkb(wkb) for wkb in multipolygons(rings, count, PLAIN)]


@pytest.mark.parametrize("seed", range(12))
def test_any_labelling_gives_valid_polygons_over_exactly_its_cells(seed):
    labels = np.random.RandomState(seed).choice([-1, 0, 1], (24, 24), p=[0.2, 0.65, 0.15])
    rings, shapes = shapes_of(labels, 3)
    pieces = rings.fractions().pieces(Box(-7, -7, 17, 17))
    assert np.allclose(pieces.by_cell((pieces.owner + 1) * pieces.share), labels + 1)
    y, x = np.indices(labels.shape).reshape(2, -1) - 7
    assert (owners_of_cells(rings, x, y) == labels.ravel()).all()
    for label, shape in enumerate(shapes):
        assert shape.IsValid()
        assert shape.GetArea() == (labels == label).sum()
        assert shape.GetGeometryCount() == ndimage.label(labels == label)[1]


def test_an_island_in_a_lake_keeps_its_own_pond():
    steps_out = np.abs(np.indices((7, 7)) - 3).max(axis=0)
    _, (shape,) = shapes_of(steps_out % 2 - 1, 1)
    assert shape.IsValid()
    assert sorted(part.GetArea() for part in shape) == [8, 24]
    assert [ring.GetPointCount() for part in shape for ring in part] == [5] * 4


def test_no_cells():
    _, (shape,) = shapes_of(np.full((2, 2), -1), 1)
    assert shape.IsEmpty()
