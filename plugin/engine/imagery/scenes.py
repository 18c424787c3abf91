"""Images from what users have: files, a file for each band, or Sentinel-2 products in folders and zips."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from osgeo import gdal

from ..geometry.zones import Zones
from ..runtime.errors import ImageryError
from ..runtime.language import tr
from .bands import BLUE, GREEN, RED, band_in, without_band
from .image import Image, ImageSource
from .stack import joined

FINEST_BAND_FILE_M = 4  # in sharper imagery, a name such as B2 is a map sheet's
MOST_FILES = 20_000  # a folder with more is a whole disk, chosen by mistake
# Bands of 60 m are for correcting the atmosphere, and would blur a classification. Other sensors, which have fewer
# bands, use these names for bands that matter.
ATMOSPHERE_BANDS = ("B1", "B9", "B10")
FEWEST_SENTINEL_BANDS = 10
METADATA_FOLDERS_UP = 5  # from a band's file to the top of a SAFE product
METADATA_BYTES = 100_000  # the baseline stands near the top
NOT_IMAGERY = re.compile(r"(^|/)(\.|__MACOSX|QI_DATA/|MSK_)")
RASTER_ENDINGS = (".tif", ".tiff", ".jp2")
PRODUCT_METADATA = re.compile(r"^(SENTINEL2_L\w+:)?(?P<folder>.*)[/\\](MTD_MSIL\w+\.xml|manifest\.safe)(:.*)?$")
BASELINE = re.compile(r"PROCESSING_BASELINE>\s*(?P<stated>\d\d)\.\d\d|_N(?P<named>\d\d)\.?\d\d(?!\d)")


def container(path: str) -> str | None:
    """The folder to look in, if this is no single raster."""
    if product := PRODUCT_METADATA.match(path):
        return product["folder"]
    if path.lower().endswith(".zip"):
        return path if path.startswith("/vsi") else f"/vsizip/{path}"
    return path if len(path) < 1000 and Path(path).is_dir() else None


def _files_in(folder: str, name: str) -> Iterator[str]:
    """The files under a folder, with those inside its zips, less hidden files and quality masks."""
    try:
        found = gdal.ReadDirRecursive(folder) or []
    except RuntimeError:
        found = []
    if len(found) > MOST_FILES:
        raise ImageryError(
            tr(
                "'{name}' holds more than {most_files:,} files. Choose the folder of the scenes themselves.",
                name=name,
                most_files=MOST_FILES,
            )
        )
    for file in sorted(file.replace("\\", "/") for file in found):
        if file.lower().endswith(".zip"):
            yield from _files_in(f"/vsizip/{{{folder}/{file}}}", name)
        elif not NOT_IMAGERY.search(file):
            yield f"{folder}/{file}"


def _start_of(file: str) -> str:
    handle = gdal.VSIFOpenL(file, "rb")
    start = gdal.VSIFReadL(1, METADATA_BYTES, handle) or b""
    gdal.VSIFCloseL(handle)
    return start.decode("latin-1")


def _baseline(band_path: str, files: Sequence[str]) -> int | None:
    """The processing baseline's major number: from the metadata of a band's file, else from the product's name."""
    texts = [band_path]
    for folder in list(PurePosixPath(band_path).parents)[:METADATA_FOLDERS_UP]:
        prefixes = (f"{folder}/MTD_MSIL", f"{folder}/xml/")
        for file in files:
            if file.endswith(".xml") and str(PurePosixPath(file)).startswith(prefixes):
                texts.insert(0, _start_of(file))
    matches = [match for match in map(BASELINE.search, texts) if match]
    numbers = [match["stated"] for match in matches] + [match["named"] for match in matches]
    return next((int(number) for number in numbers if number), None)


def _scene(name: str, parts: Sequence[tuple[str, Image]], files: Sequence[str]) -> Image:
    """One image of the finest file of each band. Its metadata is looked for among `files`."""
    finest = dict(sorted(parts, key=lambda part: part[1].pixel_m, reverse=True))
    left_out = ATMOSPHERE_BANDS if len(finest) >= FEWEST_SENTINEL_BANDS else ()
    scene = joined(name, {band: finest[band] for band in sorted(finest) if band not in left_out})
    scene.baseline = _baseline(parts[0][1].source.path, files)
    return scene


def _scene_name(band_name: str) -> str:
    return without_band(band_name).strip("_- ")


def _scenes_in(source: ImageSource, folder: str) -> list[Image]:
    """The scenes in a folder or zip, or its only raster."""
    files = list(_files_in(folder, source.name))
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for file in files:
        path = PurePosixPath(file)
        band = band_in(path.stem)
        if band and file.lower().endswith(RASTER_ENDINGS):
            groups[without_band(str(path.with_suffix("")))].append((band, file))
    scenes: list[Image] = []
    for group in groups.values():
        if {RED, GREEN, BLUE} <= {band for band, _ in group}:
            label = _scene_name(PurePosixPath(group[0][1]).stem) or len(scenes) + 1
            name = f"{source.name}: {label}"
            parts = [(band, Image(ImageSource(file, name))) for band, file in group]
            scenes.append(_scene(name, parts, files))
    rasters = [file for file in files if file.lower().endswith(RASTER_ENDINGS)]
    if len(rasters) == 1 and not groups:
        return [Image(replace(source, path=rasters[0]))]
    if not scenes:
        raise ImageryError(
            tr(
                "Found no Sentinel-2 scene in '{source}'. It needs files named for the bands B02, B03 and B04. If the "
                "download was cut short, fetch it again.",
                source=source.name,
            )
        )
    return scenes


def open_images(sources: Sequence[ImageSource | Image]) -> list[Image]:
    """The images of the sources, from their headers, in the order given. Files of single bands become one image."""
    groups: dict[object, list[tuple[str, Image]]] = defaultdict(list)
    for source in sources:
        if isinstance(source, ImageSource) and (folder := container(source.path)):
            for scene in _scenes_in(source, folder):  # QGIS offers a product as several layers
                groups[tuple(scene.files)] = [("", scene)]
            continue
        image = source if isinstance(source, Image) else Image(source)
        stem = PurePosixPath(image.source.path.replace("\\", "/")).with_suffix("")
        band = band_in(stem.name) or band_in(image.name)
        if band and len(image.band_names) == 1 and min(image.pixel_m) > FINEST_BAND_FILE_M:
            named_for_band = str(stem) if band_in(stem.name) else image.name
            groups[without_band(named_for_band)].append((band, image))
        else:
            groups[len(groups)] = [("", image)]
    images = []
    for parts in groups.values():
        first = parts[0][1]
        images.append(first if len(parts) == 1 else _scene(_scene_name(first.name) or first.name, parts, files=[]))
    return images


def focused(images: Sequence[Image], area: Zones | None) -> list[Image]:
    """The images as a run over `area` reads them. An online layer may use the network for this."""
    return [part for image in images for part in image.focused_on(area)]
