"""The synthetic country's files, in the forms that their publishers use."""

import csv
import gzip
import io
import json
import tempfile
import zipfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
from osgeo import gdal

from hearth.plugin.engine.geometry.geodesy import WGS84, reproject
from hearth.plugin.engine.open_data.microsoft import quadkey, tile_at
from hearth.plugin.engine.open_data.s2_cells import Cell
from hearth.plugin.engine.sample.picture import GSD_M, draw
from hearth.test.open_data import country

UTM = "EPSG:32629"
SCENE_BOUNDS = (-12.04, 8.34, -11.88, 8.46)
UNDER_FIVE = 0.16


def rectangle(bounds):
    west, south, east, north = bounds
    return {
        "type": "Polygon",
        "coordinates": [[[west, south], [east, south], [east, north], [west, north], [west, south]]],
    }


def collection(zones, properties):
    features = [
        {"type": "Feature", "properties": properties(each), "geometry": rectangle(each.bounds)} for each in zones
    ]
    return json.dumps({"type": "FeatureCollection", "features": features}).encode()


def hdx_fields(zone):
    lineage = list(enumerate([*zone.parents, zone]))[::-1]
    return {
        f"adm{level}_{key}": value
        for level, each in lineage
        for key, value in (("name", each.name), ("pcode", each.code))
    }


@cache
def boundaries_zip():
    """A shapefile of each level, beside the lines and the stretched copy that HDX puts in too."""
    archive = io.BytesIO()
    layers = {f"sle_admin{level}": zones for level, zones in enumerate(country.levels())}
    layers["sle_admin3_em"] = [zone._replace(bounds=(-13, 8, -11, 9)) for zone in country.levels()[3]]
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as members:
        for name, zones in layers.items():
            source = collection(zones, hdx_fields).decode()
            gdal.VectorTranslate(f"{folder}/{name}.shp", source, layerCreationOptions=["ENCODING=UTF-8"])
        gdal.VectorTranslate(f"{folder}/sle_adminlines.shp", source, geometryType="MULTILINESTRING")
        for file in sorted(Path(folder).iterdir()):
            members.write(file, file.name)
    return archive.getvalue()


def counts_table(level, scale=1.0):
    """With HDX's row of tags, and its totals by sex and age."""
    text = io.StringIO()
    table = csv.writer(text)
    keys = [f"ADM{each}_{key}" for each in range(level + 1) for key in ("EN", "PCODE")]
    table.writerow([*keys, "F_TL", "M_TL", "T_TL", "T_00_04"])
    tags = [f"#adm{each}+{key}" for each in range(level + 1) for key in ("name", "code")]
    table.writerow([*tags, "#population+f", "#population+m", "#population", "#population+age0_4"])
    for zone in reversed(country.levels()[level]):
        people = round(scale * country.people_in(zone))
        names = [value for each in (*zone.parents, zone) for value in (each.name, each.code)]
        table.writerow([*names, people - people // 2, people // 2, people, round(UNDER_FIVE * people)])
    return text.getvalue().encode("utf-8-sig")


def geoboundaries_file(level):
    return collection(country.levels()[level], lambda zone: {"shapeName": zone.name, "shapeGroup": country.CODE})


def _gzipped(lines_by_key):
    return {key: gzip.compress("".join(lines).encode(), 1, mtime=0) for key, lines in lines_by_key.items()}


@cache
def google_tiles(with_outlines):
    """By token."""
    buildings = country.buildings()
    tiles = defaultdict(list)
    token_at = cache(lambda longitude, latitude: Cell.at(longitude, latitude).token)
    for index, (longitude, latitude, length_m, width_m, *_) in enumerate(zip(*buildings)):
        values = [f"{latitude:.8f}", f"{longitude:.8f}", f"{length_m * width_m:.4f}", f"{0.7 + index % 28 / 100:.4f}"]
        if with_outlines:
            values.append('"POLYGON((' + ", ".join(f"{x:.8f} {y:.8f}" for x, y in buildings.ring(index)) + '))"')
        tiles[token_at(round(longitude, 3), round(latitude, 3))].append(",".join([*values, "6CWCC2F3+XXXX"]) + "\n")
    return _gzipped(tiles)


def microsoft_line(ring):
    geometry = {"type": "Polygon", "coordinates": [np.asarray(ring).tolist()]}
    return (
        json.dumps({"type": "Feature", "properties": {"height": -1.0, "confidence": -1.0}, "geometry": geometry}) + "\n"
    )


@cache
def microsoft_tiles():
    """By quadkey. They miss three buildings in ten."""
    buildings = country.buildings()
    tiles = defaultdict(list)
    for index, position in enumerate(zip(buildings.longitude, buildings.latitude)):
        if index % 10 >= 3:
            tiles[quadkey(*tile_at(*position))].append(microsoft_line(buildings.ring(index)))
    del tiles[quadkey(*tile_at(country.EAST, country.NORTH))]
    return _gzipped(tiles)


def geotiff(pixels, crs, transform, options=(), nodata=0, driver="COG"):
    source = gdal.GetDriverByName("MEM").Create(
        "", *pixels.shape[::-1], gdal.GDT_Byte if pixels.dtype == "u1" else gdal.GDT_UInt16
    )
    source.SetProjection(crs)
    source.SetGeoTransform(transform)
    source.WriteArray(pixels)
    for band in range(len(pixels)):
        if nodata is not None:
            source.GetRasterBand(band + 1).SetNoDataValue(nodata)
        if len(pixels) > 2:
            source.GetRasterBand(band + 1).SetColorInterpretation(gdal.GCI_RedBand + band)
    with tempfile.TemporaryDirectory() as folder:
        gdal.GetDriverByName(driver).CreateCopy(f"{folder}/image.tif", source, options=list(options))
        return Path(folder, "image.tif").read_bytes()


AERIAL_BOUNDS = (
    country.TOWN[0],
    country.TOWN[1] - 600 / country.NORTH_M,
    country.TOWN[0] + 900 / country.EAST_M,
    country.TOWN[1],
)


@cache
def aerial_image():
    """The town, as JPEG with a mask."""
    pixels = draw(country.town(), np.random.RandomState(1))
    with_alpha = np.concatenate([pixels, np.uint8(255) * pixels.any(0)[None]])
    transform = (country.TOWN[0], GSD_M / country.EAST_M, 0, country.TOWN[1], 0, -GSD_M / country.NORTH_M)
    return geotiff(with_alpha, WGS84, transform, ["COMPRESS=JPEG", "QUALITY=90", "BLOCKSIZE=256"], nodata=None)


@cache
def sentinel_band(asset, is_cloudy):
    """Bush and roofs, with the offset of 1,000. The cloud lies over the country's north."""
    west, south, east, north = SCENE_BOUNDS
    x, y = reproject(np.array([west, east]), np.array([north, south]), WGS84, UTM)
    left, top = round(x[0], -2), round(y[0], -2)
    size = 2 * int((top - y[1]) / 20), 2 * int((x[1] - left) / 20)
    options = ["COMPRESS=DEFLATE", "LEVEL=1", "BLOCKSIZE=256", "OVERVIEW_RESAMPLING=NEAREST"]
    if asset == "scl":
        classes = np.full((1, size[0] // 2, size[1] // 2), 4, np.uint8)
        classes[0, : size[0] // 4] = 9 if is_cloudy else 4
        return geotiff(classes, UTM, (left, 20, 0, top, 0, -20), options)
    bush, roof = {"red": (600, 2300), "green": (750, 2100), "blue": (400, 1900), "nir": (2900, 2600)}[asset]
    buildings = country.buildings()
    x, y = reproject(buildings.longitude, buildings.latitude, WGS84, UTM)
    edges = np.arange(size[0] + 1) * 10, np.arange(size[1] + 1) * 10
    built = np.histogram2d(top - y, x - left, edges, weights=buildings.length_m * buildings.width_m / 100)[0].clip(0, 1)
    numbers = 1000 + bush + (roof - bush) * built + np.random.RandomState(4).randint(0, 60, size)
    if is_cloudy:
        numbers[: size[0] // 2] = 7000
    return geotiff(numbers[None].astype(np.uint16), UTM, (left, 10, 0, top, 0, -10), options)


@cache
def openstreetmap():
    """Each feature's tags, and its points: one for a node."""
    villages = country.villages().tolist()
    town = [country.TOWN[0] + 0.004, country.TOWN[1] - 0.003]
    features = [({"place": "town", "name": "Kambui Town"}, [town])]
    features += [({"place": "village", "name": country.invented_name(30 + n)}, [at]) for n, at in enumerate(villages)]
    features += [
        ({"amenity": "clinic", "name": f"{country.invented_name(30 + n)} CHP"}, [villages[n]]) for n in range(0, 70, 6)
    ]
    yard = rectangle((town[0], town[1], town[0] + 0.0005, town[1] + 0.0005))["coordinates"][0]
    features.append(({"amenity": "hospital", "healthcare": "hospital", "name": "Kambui Hospital"}, yard))
    joined = [town]
    for village in sorted(villages, key=lambda at: np.hypot(*np.subtract(at, town))):
        nearest = min(joined, key=lambda at: np.hypot(*np.subtract(at, village)))
        features.append(({"highway": "unclassified" if len(joined) % 3 else "track"}, [nearest, village]))
        joined.append(village)
    river = [[-11.975 + 0.006 * np.sin(150 * latitude), latitude] for latitude in np.arange(8.33, 8.47, 0.003)]
    return [*features, ({"waterway": "river", "name": "Moa"}, river)]
