import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.geometry.geodesy import WGS84, Frame, cell_area_m2
from hearth.plugin.engine.runtime.errors import CrsError, ZoneError
from hearth.test.builders import CELL, CELL_M2, CELLS, UTM, box, polygon, zones_of


def shares(wkt, width=3, height=3):
    pieces = zones_of(wkt).fractions(Frame(WGS84, CELLS)).pieces(Box(0, 0, width, height))
    return pieces.by_cell(pieces.share)


def test_a_square_off_the_grid():
    expected = [[0.25, 0.5, 0.25], [0.5, 1, 0.5], [0.25, 0.5, 0.25]]
    assert shares(box(0.5, 0.5, 2.5, 2.5)) == pytest.approx(np.array(expected))


@pytest.mark.parametrize("turn", [1, -1])
def test_a_triangle_drawn_either_way_round(turn):
    expected = [[1, 1, 0.5], [1, 0.5, 0], [0.5, 0, 0]]
    assert shares(polygon([(0, 0), (3, 0), (0, 3)][::turn])) == pytest.approx(np.array(expected))


def test_a_hole():
    found = shares(polygon([(0, 0), (3, 0), (3, 3), (0, 3)], [(1, 1), (2, 1), (2, 1.5), (1, 1.5)]))
    assert (found[1, 1], found.sum()) == pytest.approx((0.5, 8.5))


def test_a_bow_tie_keeps_both_halves():
    assert shares(polygon([(0, 0), (2, 2), (2, 0), (0, 2)]), 2, 2) == pytest.approx(np.full((2, 2), 0.5))


@given(st.integers(0, 10**6))
def test_shares_are_the_areas_of_the_intersections(seed):
    random = np.random.RandomState(seed)
    points = 2 + random.uniform(0.3, 3, 7) * np.exp(2j * np.pi * (np.arange(7) + random.rand(7)) / 7) + 2j
    wkt = polygon(list(zip(points.real, points.imag)))
    shape = ogr.CreateGeometryFromWkt(wkt)
    areas = [shape.Intersection(ogr.CreateGeometryFromWkt(box(x, y, x + 1, y + 1))) for y, x in np.ndindex(4, 4)]
    assert shares(wkt, 4, 4).ravel() == pytest.approx(
        [0 if a.IsEmpty() else a.Area() / CELL**2 for a in areas], abs=1e-7
    )


def test_cells_have_their_true_areas():
    assert cell_area_m2(0.5) == pytest.approx(CELL_M2, rel=1e-4)
    assert cell_area_m2(np.arange(-324_000, 324_000) + 0.5).sum() * 360 * 3600 / 1e6 == pytest.approx(510_065_622)


def test_curved_and_three_dimensional_zones():
    circle = "CURVEPOLYGON (CIRCULARSTRING (499900 9000, 500100 9000, 499900 9000))"
    raised = "MULTIPOLYGON Z (((500200 0 5, 500300 0 5, 500300 100 9, 500200 0 5)))"
    assert zones_of(circle, raised, crs=UTM).area_m2 == pytest.approx([np.pi * 1e4, 5000], rel=3e-3)


def test_zones_without_a_crs_or_in_the_wrong_one_are_refused():
    with pytest.raises(CrsError, match="'zones' has no coordinate reference system"):
        zones_of(box(0, 0, 1, 1), crs="")
    with pytest.raises(ZoneError, match="do not fit its coordinate reference system"):
        zones_of("POLYGON ((500000 9000, 500100 9000, 500100 9100, 500000 9000))")
