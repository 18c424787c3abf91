import numpy as np
from osgeo import ogr

from hearth.plugin.engine.layers import FileLayer
from hearth.plugin.engine.sample.files import NORTH, WEST
from hearth.plugin.engine.sample.village import lay_out


def shapes_in(path):
    return [ogr.CreateGeometryFromWkb(wkb) for wkb in FileLayer(path).shapes]


def test_the_stream_misses_the_houses_and_has_one_bridge(sample):
    (stream,) = shapes_in(sample.river)
    for house in lay_out(np.random.RandomState(1)):
        middle = ogr.CreateGeometryFromWkt(f"POINT ({WEST + house.x} {NORTH - house.y})")
        assert stream.Distance(middle) > house.length_m / 2
    crossings = [road.Intersection(stream) for road in shapes_in(sample.roads) if road.Intersects(stream)]
    assert [crossing.GetGeometryName() for crossing in crossings] == ["POINT"]


def test_facilities_and_places_have_names(sample):
    assert FileLayer(sample.facilities).names == ["Health centre", "Health post"]
    assert len(set(FileLayer(sample.places).columns["name"])) == 5
