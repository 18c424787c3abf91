"""Large scenes for timing, tiled together from real chips and saved as users' imagery is."""

import csv

import numpy as np
from osgeo import gdal

from hearth.plugin.engine.geometry.geodesy import reference_system
from hearth.test.benchmarks.held_out import chips, load
from hearth.test.builders import DATA, UTM, UTM_HALF_METRE

TILE_PX = 256
ROOF_COVER = 0.035
JPEG = ["TILED=YES", "COMPRESS=JPEG", "PHOTOMETRIC=YCBCR", "JPEG_QUALITY=85"]
OPEN_LAND = ("ucm_agricultural", "ucm_chaparral", "ucm_forest", "ucm_river", "tyrol")


def _tile(pixels):
    short = [(0, 0), *((0, max(TILE_PX - side, 0)) for side in pixels.shape[1:])]
    return np.pad(pixels, short, "reflect")[:, :TILE_PX, :TILE_PX]


def _settled(*places):
    """Tiles of places held out from training, and their mean roof cover."""
    tiles = [
        (_tile(c.pixels), _tile(c.roof[None]).mean())
        for c in chips()
        if c.place in places and _tile(c.known[None]).all()
    ]
    return [pixels for pixels, _ in tiles], np.mean([cover for _, cover in tiles])


def _write(path, side_px, pick):
    image = gdal.GetDriverByName("GTiff").Create(str(path), side_px, side_px, 3, gdal.GDT_Byte, JPEG)
    image.SetGeoTransform(UTM_HALF_METRE)
    image.SetSpatialRef(reference_system(UTM))
    for top in range(0, side_px, TILE_PX):
        row = [np.rot90(pick(), turn, (1, 2)) for turn in range(side_px // TILE_PX)]
        image.WriteArray(np.concatenate(row, 2), 0, top)
        image.FlushCache()
    return path


def rural_scene(path, side_px, open_land=None):
    """Villages of 128 m at random in open land, at 3.5% roof cover. The model learned from the default open land."""
    random, (villages, cover) = np.random.RandomState(0), _settled("darfur", "zanzibar", "lamatar", "brazil_2970")
    with (DATA / "chips/chips.csv").open(encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table) if row["label_type"] == "negative" and row["place"] in OPEN_LAND]
    land = list(map(_tile, open_land or [load(DATA / "chips" / row["image"]) for row in rows]))

    def pick():
        tiles = villages if random.rand() < ROOF_COVER / cover else land
        return tiles[random.randint(len(tiles))]

    return _write(path, side_px, pick)


def city_scene(path, side_px):
    random, (tiles, _) = np.random.RandomState(0), _settled("khokana", "dhaka", "joplin-tornado", "darfur")
    return _write(path, side_px, lambda: tiles[random.randint(len(tiles))])
