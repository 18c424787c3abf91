import numpy as np
from osgeo import ogr

from hearth.plugin.engine.geometry.containment import containing
from hearth.plugin.engine.geometry.geodesy import cell_frame
from hearth.test.builders import point, polygon, zones_of


def test_points_are_placed_as_geos_places_them():
    ring_with_hole = polygon([(0, 0), (9, 1), (8, 9), (4, 5), (1, 8)], [(2, 2), (5, 2), (3, 4)])
    shapes = [ring_with_hole, "", polygon([(3, 1), (10, 4), (2, 6)])]
    x, y = np.random.RandomState(0).uniform(-1, 11, (2, 500))
    expected = []
    for place in map(ogr.CreateGeometryFromWkt, map(point, x.tolist(), y.tolist())):
        expected.append(next((at for at in (0, 2) if ogr.CreateGeometryFromWkt(shapes[at]).Contains(place)), -1))
    assert containing(zones_of(*shapes).rings(cell_frame(30)), x + 30 * 3600, y).tolist() == expected
