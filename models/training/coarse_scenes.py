"""Labelled scenes at 10 m: Lublin as Sentinel-2 saw it, and others simulated from sharp imagery."""

from __future__ import annotations

import csv
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import fiona
import numpy as np
import rasterio
from rasterio import features

from .chips import DATA, Chip, read_chip, training_chips
from .farmland import add_fields, add_scrub, add_track
from .paint import BUSH, FIELD, SHEET, SOIL, billows, blend, colour, mottle

PEOPLE_AT_MOST = 10  # in a pixel, which is what an output of 1 stands for
ROOF_M2_A_PERSON = 30
NOT_HOMES = ("shed", "industrial", "hangar", "garage", "garages", "warehouse", "greenhouse", "commercial", "retail")
WILD_PLACES = ("ucm_chaparral", "ucm_forest", "ucm_river", "ucm_agricultural", "ucm_beach", "ucm_golfcourse")
TOWN_SOURCES = ("rf_africa", "opencities_accra", "indonesia_ortho", "spacenet_rio", "oam_banepa", "rf_ukraine")
SIZE_PX = 96
THROUGH_THE_AIR = (1.25, 1.4, 1.55)  # as the engine restores the contrast of level 1C


@dataclass
class Scene:
    """NaN marks what is not known."""

    reflectance: np.ndarray
    built: np.ndarray
    people: np.ndarray
    zones: np.ndarray = field(default_factory=lambda: np.zeros(0))  # numbered from 1
    counts: np.ndarray = field(default_factory=lambda: np.zeros(0))
    homeliness: np.ndarray | float = 1.0


def _reflectance(pixels: np.ndarray) -> np.ndarray:
    return (0.03 + 0.4 * (pixels.astype(np.float32) / 255) ** 1.5) * pixels.any(-1, keepdims=True)


def _shrunk(values: np.ndarray, gsd_m: float) -> np.ndarray:
    size = [max(int(side * gsd_m / 10), 1) for side in values.shape[1::-1]]
    return cv2.resize(values.astype(np.float32), size, interpolation=cv2.INTER_AREA)


def _census(path: Path, layer: str, column: str, like: dict) -> tuple[np.ndarray, np.ndarray, list]:
    with fiona.open(path, layer=layer) as table:
        rows = list(table)
    zones = features.rasterize([(row.geometry, number) for number, row in enumerate(rows, 1)], dtype="int32", **like)
    return zones, np.array([np.nan, *(row.properties[column] for row in rows)]), rows


def lublin(held_out: int | None) -> list[Scene]:
    """Its 4 km blocks, in the order of their names, belong to folds 0 and 1 by turns."""
    with rasterio.open(DATA / "lublin/building_pct_10m.tif") as file:
        percent, like = np.roll(file.read(1), (1, 1), (0, 1)), {"out_shape": file.shape, "transform": file.transform}
    zones, counts, rows = _census(DATA / "lublin/census.gpkg", "fine_1km", "pop", like)
    blocks = np.unique([row.properties["block"] for row in rows], return_inverse=True)[1]
    counts[1:][blocks % 2 == held_out] = np.nan
    mapped = np.array([False, *(row.properties["has_osm"] for row in rows)], bool) & np.isfinite(counts)
    built = np.where((percent <= 100) & mapped[zones], percent / 100, np.nan).astype(np.float32)
    with fiona.open(DATA / "lublin/buildings_osm.gpkg") as table:
        others = [row.geometry for row in table if row.properties["building"] in NOT_HOMES]
    homeliness = np.roll(1 - 0.9 * features.rasterize(others, all_touched=True, dtype="uint8", **like), (1, 1), (0, 1))
    scenes = []
    for season in ("spring", "summer"):
        with rasterio.open(DATA / f"lublin/s2_rgb_{season}.tif") as file:
            reflectance = np.ascontiguousarray(
                file.read().transpose(1, 2, 0) * np.array(THROUGH_THE_AIR, np.float32) / 10_000
            )
        scenes.append(Scene(reflectance, built, built * np.nan, zones, counts, homeliness))
    return scenes


def boston() -> Scene:
    """Boston averaged to 10 m, with its footprints and census."""
    with rasterio.open(DATA / "boston/image.tif") as image, rasterio.open(DATA / "boston/buildings.tif") as labels:
        shape = [int(side * image.res[0] / 10) for side in image.shape]
        how = {"resampling": rasterio.enums.Resampling.average}
        pixels = image.read(out_shape=(3, *shape), **how).transpose(1, 2, 0)
        label = labels.read(1)
        transform = image.transform * image.transform.scale(image.width / shape[1], image.height / shape[0])
        built, known = (_shrunk(mask, image.res[0]) for mask in (label == 1, label != 255))
    zones, counts, _ = _census(
        DATA / "boston/census.gpkg", "block_groups", "population", {"out_shape": shape, "transform": transform}
    )
    built = np.where(known > 0.99, built, np.nan)
    reflectance = cv2.GaussianBlur(_reflectance(np.ascontiguousarray(pixels)), (0, 0), 0.45) * (known > 0.99)[..., None]
    return Scene(reflectance, built, built * np.nan, zones, counts)


def dubai() -> list[Scene]:
    """Its blocks are no outlines, so only the open desert and water are known."""
    scenes = []
    for chip in training_chips(("block",))["dubai"]:
        built = np.where(cv2.dilate(_shrunk(chip.buildings != 0, chip.gsd_m), None) > 0, np.nan, 0).astype(np.float32)
        scenes.append(
            Scene(cv2.GaussianBlur(_shrunk(_reflectance(chip.pixels), chip.gsd_m), (0, 0), 0.45), built, built)
        )
    return scenes


def town_tiles() -> list[list[np.ndarray]]:
    """By source, chips at 10 m, with the built share as a fourth channel."""

    def tiles(chip: Chip) -> list[np.ndarray]:
        layers = np.dstack([_reflectance(chip.pixels), chip.buildings > 0, chip.buildings < 0])
        small = np.dstack([_shrunk(layers[..., :4], chip.gsd_m), _shrunk(layers[..., 4], chip.gsd_m)])
        parts = (
            small[top : top + 8, left : left + 8]
            for top in range(0, len(small) - 7, 3)
            for left in range(0, small.shape[1] - 7, 3)
        )
        return [part[..., :4] for part in parts if not part[..., 4].any() and part[..., 3].mean() > 0.08]

    chips = training_chips()
    return [[tile for chip in chips[name] for tile in tiles(chip)] for name in TOWN_SOURCES]


def wild_textures() -> list[np.ndarray]:
    """Scrub, woods and ploughland look much the same at any scale, so sharp images can stand for rough country."""
    with (DATA / "chips/chips.csv").open(encoding="utf-8") as table:
        chips = [read_chip(row) for row in csv.DictReader(table) if row["place"] in WILD_PLACES]
    return [chip.pixels for chip in chips if chip.buildings.min() == 0 and min(chip.buildings.shape) >= SIZE_PX]


def _wild_land(textures: list[np.ndarray], rng: np.random.Generator) -> np.ndarray:
    relief = 1 + rng.uniform(0.02, 0.14) * billows(rng, SIZE_PX, 3, rng.uniform(0.2, 1))
    pixels = relief[..., None] * colour(rng, SOIL + FIELD)
    blend(pixels, (billows(rng, SIZE_PX, 3, 0.6) * rng.uniform(0.2, 2)).clip(0, 1), colour(rng, SOIL + FIELD))
    for _ in range(rng.integers(3)):
        real = textures[rng.integers(len(textures))]
        side = rng.integers(SIZE_PX, min(real.shape[:2]) + 1)
        real = cv2.resize(real[:side, :side], (SIZE_PX, SIZE_PX), interpolation=cv2.INTER_AREA).astype(np.float32)
        real -= real.mean((0, 1))
        where = (1 + rng.uniform(0, 0.8) * billows(rng, SIZE_PX, 2, 1.3)).clip(0)[..., None]
        pixels += real / (real.std() + 2) * rng.uniform(4, 22) * where
    if rng.random() < 0.5:  # rock and patchy grass, rough in some places and smooth in others
        rough = billows(rng, SIZE_PX, 12, rng.uniform(-0.4, 0.5)) * (billows(rng, SIZE_PX, 2, 1.2) + 0.7).clip(0, 2)
        pixels *= 1 + rng.uniform(0.02, 0.12) * rough[..., None] * rng.normal((1.1, 1, 0.9), 0.15).astype(np.float32)
    if rng.random() < 0.4:
        add_fields(pixels, rng)
    for _ in range(rng.poisson(1)):
        add_scrub(pixels, rng.uniform(0, 7), rng)
    for _ in range(rng.poisson(1)):  # streams, lined with trees or dry and sandy
        course = np.abs(billows(rng, SIZE_PX, 2, rng.uniform(0.8, 1.3)))
        blend(pixels, (1 - course / rng.uniform(0.04, 0.2)).clip(0, 1), colour(rng, BUSH + SOIL))
    if rng.random() < 0.5:  # eroded soil and dry sand, in bright flecks and sheets
        flecks = billows(rng, SIZE_PX, 12, rng.uniform(-0.3, 0.4)) + rng.uniform(0.5, 1.5) * billows(
            rng, SIZE_PX, 2, 0.9
        )
        cover = ((flecks - rng.uniform(0, 2)) * rng.uniform(0.4, 2)).clip(0, 1)
        blend(
            pixels, cover, pixels.mean((0, 1)) * rng.uniform(1.1, 1.45) + rng.uniform(0, 25) * np.array([1, 0.8, 0.5])
        )
    if rng.random() < 0.6:  # single trees
        crowns = (mottle(rng, SIZE_PX, SIZE_PX) + 0.5 * billows(rng, SIZE_PX, 3) - rng.uniform(0.8, 2.2)).clip(0, 0.8)
        blend(pixels, crowns, colour(rng, BUSH))
    for _ in range(rng.poisson(0.3)):
        add_track(pixels, rng)
    return _reflectance(pixels.clip(1, 255))


def simulated(towns: list[list[np.ndarray]], textures: list[np.ndarray], rng: np.random.Generator) -> Scene:
    """Wild land at 10 m, often with a town made from sharp chips."""
    reflectance, built, kind = _wild_land(textures, rng), np.zeros((SIZE_PX, SIZE_PX), np.float32), rng.random()
    if kind < 0.25:
        tiles = towns[rng.integers(len(towns))]
        picked = np.array(
            [np.rot90(tiles[index], index) for index in rng.integers(len(tiles), size=(SIZE_PX // 8) ** 2)]
        )
        picked[..., :3] *= picked[..., :3].mean((0, 1, 2)) / picked[..., :3].mean((1, 2), keepdims=True)
        town = picked.reshape(SIZE_PX // 8, -1, 8, 8, 4).swapaxes(1, 2).reshape(SIZE_PX, SIZE_PX, 4)
        town[..., :3] *= (reflectance.mean((0, 1)) / town[..., :3].mean((0, 1))) ** rng.uniform(0.2, 0.9)
        cover = ((billows(rng, SIZE_PX, 2, 1.1) - rng.uniform(-1, 1.5)) * 8).clip(0, 1)
        blend(reflectance, cover, town[..., :3])
        built += cover * town[..., 3]
    if 0.15 < kind < 0.45:  # homesteads: a roof smaller than a pixel, in a swept yard
        chance = (billows(rng, SIZE_PX, 3) - rng.uniform(0, 1.5)).clip(0, 1) * rng.uniform(0.01, 0.15)
        roofs = ((rng.random(built.shape) < chance) * rng.uniform(0.2, 0.9, built.shape) * (built == 0)).astype(
            np.float32
        )
        blend(reflectance, (cv2.GaussianBlur(roofs, (0, 0), 1) * 6).clip(0, 0.7), _reflectance(colour(rng, SOIL)))
        paints = np.array([_reflectance(colour(rng, SHEET)) * rng.uniform(0.8, 1.5) for _ in range(8)])
        blend(reflectance, roofs, paints[rng.integers(8, size=built.shape)])
        built += roofs
    return Scene(cv2.GaussianBlur(reflectance, (0, 0), rng.uniform(0.4, 0.65)), built, built * 100 / ROOF_M2_A_PERSON)
