"""Online layers, from a server on this machine."""

import re
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import QgsProcessingException, QgsRasterLayer

from hearth.scripts.headless import run
from hearth.test.builders import read, write_raster
from hearth.test.layers import layer_of

EDGE, ZOOM, FIRST = 20037508.342789244, 18, 2**17
TILE_M = 2 * EDGE / 2**ZOOM
PLACE = (0, TILE_M / 256, 0, 0, 0, -TILE_M / 256)
AREA = "POLYGON ((0 0, 0.00274 0, 0.00274 -0.00274, 0 -0.00274, 0 0))"  # two tiles by two
WMS = """<WMS_Capabilities version="1.3.0" xmlns:xlink="http://www.w3.org/1999/xlink"><Capability><Request><GetMap>
<Format>image/png</Format><DCPType><HTTP><Get><OnlineResource xlink:href="{url}/wms?"/></Get></HTTP></DCPType></GetMap>
</Request><Layer><Name>photo</Name><CRS>EPSG:3857</CRS>
<BoundingBox CRS="EPSG:3857" minx="-1000" miny="-1000" maxx="1000" maxy="1000"/></Layer>
</Capability></WMS_Capabilities>"""
WMTS = """<Capabilities
xmlns="http://www.opengis.net/wmts/1.0" xmlns:ows="http://www.opengis.net/ows/1.1" version="1.0.0">
<Contents><Layer><ows:Identifier>photo</ows:Identifier>
<ows:WGS84BoundingBox><ows:LowerCorner>-0.0113 -0.0127</ows:LowerCorner>
<ows:UpperCorner>0.0131 0.0119</ows:UpperCorner></ows:WGS84BoundingBox>
<Style><ows:Identifier>plain</ows:Identifier></Style>
<Format>image/png</Format><TileMatrixSetLink><TileMatrixSet>web</TileMatrixSet></TileMatrixSetLink>
<ResourceURL format="image/png"
resourceType="tile" template="{url}/{{TileMatrix}}/{{TileCol}}/{{TileRow}}.png"/></Layer>
<TileMatrixSet><ows:Identifier>web</ows:Identifier><ows:SupportedCRS>EPSG:3857</ows:SupportedCRS>{levels}</TileMatrixSet>
</Contents></Capabilities>"""
LEVEL = """<TileMatrix><ows:Identifier>{0}</ows:Identifier><ScaleDenominator>{1}</ScaleDenominator>
<TopLeftCorner>-{3} {3}</TopLeftCorner><TileWidth>256</TileWidth><TileHeight>256</TileHeight>
<MatrixWidth>{2}</MatrixWidth>
<MatrixHeight>{2}</MatrixHeight></TileMatrix>"""
SOURCES = {
    "xyz": lambda url: f"type=xyz&zmin=0&zmax=20&url={quote(url + '/{z}/{x}/{y}.png', ':/')}",
    "wmts": lambda url: (
        f"crs=EPSG:3857&format=image/png&layers=photo&styles=plain&tileMatrixSet=web&url={url}/WMTSCapabilities.xml"
    ),
    "wms": lambda url: f"crs=EPSG:3857&format=image/png&layers=photo&styles&maxWidth=256&maxHeight=256&url={url}/wms",
}


@pytest.fixture
def server(project, tmp_path, pixels):
    image = str(write_raster(tmp_path / "photo.tif", pixels[:, :, :512], PLACE, "EPSG:3857"))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            query = {key.upper(): value for key, value in parse_qsl(urlsplit(self.path).query)}
            if tile := re.search(r"/(\d+)/(\d+)/(\d+)\.png", self.path):
                zoom, x, y = map(int, tile.groups())
                side = 2 * EDGE / 2**zoom
                self.picture([x * side - EDGE, EDGE - (y + 1) * side, (x + 1) * side - EDGE, EDGE - y * side], 256, 256)
            elif "BBOX" in query:
                self.picture(list(map(float, query["BBOX"].split(","))), int(query["WIDTH"]), int(query["HEIGHT"]))
            else:
                levels = "".join(LEVEL.format(z, 2 * EDGE / 2**z / 256 / 0.00028, 2**z, EDGE) for z in range(16, 21))
                self.reply(
                    (WMTS if "WMTS" in self.path else WMS).format(url=httpd.url, levels=levels).encode(), "text/xml"
                )

        def picture(self, bounds, width, height):
            httpd.pixel_sizes.add(round((bounds[2] - bounds[0]) / width, 1))
            if httpd.drops(bounds):
                self.send_error(404)
                return
            path = tmp_path / f"{uuid.uuid4()}.png"
            part = gdal.Warp(
                "",
                image,
                format="MEM",
                outputBounds=bounds,
                width=width,
                height=height,
                dstAlpha=True,
                resampleAlg="cubic",
            )
            gdal.Translate(str(path), part)
            self.reply(path.read_bytes(), "image/png")

        def reply(self, body, kind):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.url, httpd.image = f"http://127.0.0.1:{httpd.server_port}/{uuid.uuid4()}", image
        httpd.drops, httpd.pixel_sizes = lambda bounds: False, set()
        threading.Thread(target=httpd.serve_forever, args=[0.02], daemon=True).start()
        yield httpd
        httpd.shutdown()


def detected(folder, imagery, area=AREA):
    grid = run(
        "detect", {"IMAGERY": [imagery], "AREA": area and layer_of([area]), "BUILDINGS": str(folder / "grid.tif")}
    )["BUILDINGS"]
    return read(grid).sum(), read(grid, 3).sum()


@pytest.mark.parametrize("kind", SOURCES)
def test_it_gives_the_files_result_at_the_models_zoom(tmp_path, server, kind):
    assert detected(tmp_path, QgsRasterLayer(SOURCES[kind](server.url), kind, "wms")) == approx(
        detected(tmp_path, server.image), rel=0.1
    )
    assert server.pixel_sizes <= {0.5, 0.6}


@pytest.mark.parametrize("kind", SOURCES)
def test_a_tile_that_fails_is_unseen(tmp_path, server, kind):
    server.drops = lambda bounds: bounds[0] < 50 < bounds[2] and bounds[1] < -50 < bounds[3]
    seen = detected(tmp_path, QgsRasterLayer(SOURCES[kind](server.url), kind, "wms"))[1]
    assert 0.7 < seen / detected(tmp_path, server.image)[1] < 0.95


def test_with_no_connection_it_says_so(tmp_path, server):
    server.drops = lambda bounds: True
    with pytest.raises(QgsProcessingException, match=r"Nothing of 'xyz' could be loaded"):
        detected(tmp_path, QgsRasterLayer(SOURCES["xyz"](server.url), "xyz", "wms"))


def test_the_whole_world_is_refused_before_any_download(tmp_path, server):
    with pytest.raises(QgsProcessingException, match="5,000 km² of an online layer at most"):
        detected(tmp_path, QgsRasterLayer(SOURCES["xyz"](server.url), "xyz", "wms"), None)
    assert not server.pixel_sizes
