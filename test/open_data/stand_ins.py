"""QGIS's network and its world map, for a Python that has no QGIS."""

from contextlib import closing, contextmanager
from functools import cache
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from osgeo import ogr

from hearth.plugin.engine.geometry.geodesy import WGS84, reference_system
from hearth.plugin.engine.open_data.addresses import Addresses
from hearth.plugin.engine.open_data.area import Bounds
from hearth.plugin.engine.open_data.client import Client, Reply
from hearth.plugin.engine.open_data.countries import World
from hearth.plugin.engine.open_data.errors import PassingError
from hearth.test.open_data import country

TIMEOUT_S = 10
CHUNK_BYTES = 1 << 16


@contextmanager
def _passing_faults(host):
    try:
        yield
    except (OSError, HTTPException) as error:
        raise PassingError(f"Cannot reach {host} ({error}).") from error


@contextmanager
def _send(query, check_cancelled):
    url = urlsplit(query.url)

    def chunks():
        with _passing_faults(url.hostname):
            while chunk := response.read1(CHUNK_BYTES):
                yield chunk
                check_cancelled()
            if response.length:
                raise ConnectionError("the reply was cut")

    with closing(HTTPConnection(url.hostname, url.port, TIMEOUT_S)) as connection:
        with _passing_faults(url.hostname):
            connection.request(query.method, url._replace(scheme="", netloc="").geturl(), query.body, query.headers)
            response = connection.getresponse()
        with response:
            yield Reply(response.status, {name.lower(): value for name, value in response.getheaders()}, chunks())


def client(check_cancelled, tell):
    return Client(_send, Addresses(), check_cancelled, tell)


@cache
def world():
    """A world with one country, which holds the synthetic one."""
    path = "/vsimem/world.gpkg"
    store = ogr.GetDriverByName("GPKG").CreateDataSource(path)
    layer = store.CreateLayer("countries", reference_system(WGS84))
    for name in ("NAME", "ISO_A3"):
        layer.CreateField(ogr.FieldDefn(name))
    row = ogr.Feature(layer.GetLayerDefn())
    row["NAME"] = country.NAME
    row["ISO_A3"] = country.CODE
    row.SetGeometry(Bounds(-13, 7, -10.5, 10).shape)
    layer.CreateFeature(row)
    return World(path)
