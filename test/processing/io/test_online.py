"""Online layers, from a server on this machine."""

import re
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, urlsplit

import numpy as np
import pytest
from osgeo import gdal, gdal_array
from pytest import approx
from qgis.core import QgsProcessingException, QgsRasterLayer
from scipy import ndimage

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


def png(folder, tile):
    path = folder / f"{uuid.uuid4()}.png"
    gdal.Translate(str(path), gdal_array.OpenArray(tile))
    return path.read_bytes()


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
            pixel_m = (bounds[2] - bounds[0]) / width
            httpd.pixel_sizes.add(round(pixel_m, 1))
            httpd.requests += 1
            if httpd.drops(bounds):
                self.send_error(404)
                return
            if bounds[2] < 1 or bounds[0] > 2 * TILE_M - 1 or bounds[1] > -1 or bounds[3] < 1 - 2 * TILE_M:
                self.reply(httpd.elsewhere, "image/png")
                return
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
            tile = part.ReadAsArray()
            instead = httpd.instead(bounds, pixel_m, tile)
            self.reply(png(tmp_path, tile if instead is None else instead), "image/png")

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
        httpd.instead = lambda bounds, pixel_m, tile: None
        httpd.requests = 0
        httpd.elsewhere = png(tmp_path, np.zeros((4, 256, 256), np.uint8))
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


def notice():
    """Dark marks, as of words, on grey."""
    tile = np.full((4, 256, 256), 204, np.uint8)
    tile[:3, 120:132, 40:216] = np.where(np.random.RandomState(0).rand(12, 176) < 0.4, 90, 204)
    tile[3] = 255
    return tile


def pattern():
    """Nothing in one tile shows that it is no ground."""
    tile = np.random.RandomState(0).randint(90, 140, (4, 256, 256), np.uint8)
    tile[3] = 255
    return tile


def enlarged(tile):
    return np.concatenate([ndimage.gaussian_filter(tile[:3], (0, 5, 5)), tile[3:]])


INSTEAD = {"notice": lambda tile: notice(), "pattern": lambda tile: pattern(), "enlarged": enlarged}


@pytest.mark.parametrize(("kind", "instead"), [("xyz", "notice"), ("xyz", "enlarged"), ("wmts", "pattern")])
def test_it_finds_the_finest_zoom_that_has_imagery(tmp_path, server, kind, instead):
    server.instead = lambda bounds, pixel_m, tile: INSTEAD[instead](tile) if pixel_m < 1 else None
    built, seen = detected(tmp_path, QgsRasterLayer(SOURCES[kind](server.url), kind, "wms"))
    file_built, file_seen = detected(tmp_path, server.image)
    assert built == approx(file_built, rel=0.3)
    assert seen == approx(file_seen, rel=0.01)
    assert server.pixel_sizes == {0.6, 1.2}


@pytest.mark.parametrize(
    ("instead", "coarser_zoom", "share"), [("notice", "has imagery", 1), ("pattern", "fails", 0.5)]
)
def test_placeholders_are_unseen_unless_a_coarser_zoom_fills_them(tmp_path, server, instead, coarser_zoom, share):
    server.instead = lambda bounds, pixel_m, tile: INSTEAD[instead](tile) if pixel_m < 1 and bounds[0] > 100 else None
    server.drops = lambda bounds: coarser_zoom == "fails" and bounds[2] - bounds[0] > 200
    seen = detected(tmp_path, QgsRasterLayer(SOURCES["xyz"](server.url), "xyz", "wms"))[1]
    assert seen / detected(tmp_path, server.image)[1] == approx(share, abs=0.02)


def test_a_server_with_only_placeholders_stops_after_a_few_of_thousands_of_tiles(tmp_path, server):
    server.instead = lambda bounds, pixel_m, tile: pattern()
    server.elsewhere = png(tmp_path, pattern())
    district = "POLYGON ((0 0, 0.1 0, 0.1 -0.1, 0 -0.1, 0 0))"  # 5,300 tiles
    with pytest.raises(QgsProcessingException, match=r"'xyz' has no imagery of 1.5 m or finer here"):
        detected(tmp_path, QgsRasterLayer(SOURCES["xyz"](server.url), "xyz", "wms"), district)
    assert server.requests <= 160


def test_a_server_that_enlarges_at_every_zoom_is_too_coarse(tmp_path, server):
    server.instead = lambda bounds, pixel_m, tile: enlarged(tile)
    with pytest.raises(QgsProcessingException, match="'xyz' is too coarse"):
        detected(tmp_path, QgsRasterLayer(SOURCES["xyz"](server.url), "xyz", "wms"))


@pytest.mark.parametrize("kind", SOURCES)
def test_a_field_pack_prints_online_imagery_and_takes_it_offline(server, tmp_path, kind):
    layer = QgsRasterLayer(SOURCES[kind](server.url), "photo", "wms")
    results = run("fieldpack", {"AREAS": layer_of([AREA]), "IMAGERY": [layer], "FOLDER": str(tmp_path / "pack")})
    assert "shows nothing" not in results["SUMMARY"]
    bounds = [0, -2 * TILE_M, 2 * TILE_M, 0]
    background = str(tmp_path / "pack" / "qfield" / "background.mbtiles")
    packed = gdal.Warp("", background, format="MEM", outputBounds=bounds, width=512, height=512).ReadAsArray()[0]
    assert np.abs(packed - read(tmp_path / "photo.tif")).mean() < 6
