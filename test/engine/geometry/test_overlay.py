import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.geometry.cell_fractions import Rings
from hearth.plugin.engine.geometry.overlay import Edges, shared_area


def star(random, snap):
    """A ring around (3, 3), drawn either way. Snapped, its points and edges fall on the lines between cells."""
    count = random.randint(4, 12)
    angles = 2 * np.pi * (np.arange(count) + 0.4 * random.rand(count)) / count
    points = 3 + random.uniform(1.5, 4, (count, 1)) * np.column_stack([np.cos(angles), np.sin(angles)])
    points = np.rint(points * 2) / 2 if snap else points
    return np.vstack([points, points[:1]])[:: random.choice([-1, 1])]


def geometry_of(*rings):
    texts = ("(" + ", ".join(f"{x!r} {y!r}" for x, y in ring.tolist()) + ")" for ring in rings)
    return ogr.CreateGeometryFromWkt(f"POLYGON ({', '.join(texts)})")


@given(st.integers(0, 10**6), st.booleans(), st.booleans())
def test_shared_areas_agree_with_geos(seed, snap, same):
    random = np.random.RandomState(seed)
    first = star(random, snap)
    second = first if same else star(random, snap)
    hole = 3 + (first - 3) / 4
    x, y = np.vstack([first, hole, second]).T
    lengths = np.array([len(first), len(hole), len(second)])
    edges = Edges(Rings(x, y, lengths, owners=np.array([0, 0, 1]), holes=np.array([False, True, False])))
    row, column = np.indices((6, 9)).reshape(2, -1) + np.array([[1], [-1]])
    found = shared_area(*(edges.shapes(np.full(len(row), owner), column, row) for owner in (0, 1)))

    both = geometry_of(first, hole).Intersection(geometry_of(second))
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
    both = both.Buffer(0)  # without the lines along which the two only touch
    expected = [both.Intersection(geometry_of(square + corner)).Buffer(0).GetArea() for corner in zip(column, row)]
    assert found == approx(expected, abs=1e-9)
