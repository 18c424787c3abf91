"""Images from what users have: files, a file for each band, or Sentinel-2 products in folders and zips."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from osgeo import gdal

from ..runtime.errors import ImageryError
from ..runtime.language import tr
from .bands import BLUE, GREEN, RED, band_in, without_band
from .image import Image, ImageSource
from .stack import joined

FINEST_BAND_FILE_M = 4  # in sharper imagery, a name such as B2 is a map sheet's
MOST_FILES = 20_000
RASTER_ENDINGS = (".tif", ".tiff", ".jp2")
PRODUCT_METADATA = re.compile(r"^(SENTINEL2_L\w+:)?(?P<folder>.*)[/\\](MTD_MSIL\w+\.xml|manifest\.safe)(:.*)?$")
BASELINE = re.compile(r"PROCESSING_BASELINE>\s*(\d\d)\.\d\d|_N(\d\d)\.?\d\d(?!\d)")


def container(path: str) -> str | None:
    """The folder to look in, if this is no single raster."""
    if product := PRODUCT_METADATA.match(path):
        return product["folder"]
    if path.lower().endswith(".zip"):
        return path if path.startswith("/vsi") else f"/vsizip/{path}"
    return path if len(path) < 1000 and Path(path).is_dir() else None


def _files_in(folder: str, name: str) -> Iterator[str]:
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
        elif not re.search(r"(^|/)(\.|__MACOSX|QI_DATA/|MSK_)", file):
            yield f"{folder}/{file}"


def _baseline(band_path: str, files: Sequence[str]) -> int | None:
    """From the metadata nearest to a band's file, else from the product's name."""
    texts = [band_path]
    for folder in list(PurePosixPath(band_path).parents)[:5]:
        near = (f"{folder}/MTD_MSIL", f"{folder}/xml/")
        for file in (file for file in files if str(PurePosixPath(file)).startswith(near) and file.endswith(".xml")):
            handle = gdal.VSIFOpenL(file, "rb")
            texts.insert(0, (gdal.VSIFReadL(1, 100_000, handle) or b"").decode("latin-1"))
            gdal.VSIFCloseL(handle)
    found = sorted(filter(None, map(BASELINE.search, texts)), key=lambda match: not match[1])
    return int(found[0][1] or found[0][2]) if found else None


def _scene(name: str, parts: Sequence[tuple[str, Image]], files: Sequence[str]) -> Image:
    finest = dict(sorted(parts, key=lambda part: part[1].pixel_m, reverse=True))
    # Bands of 60 m are for correcting the atmosphere, and would blur a classification.
    useful = {band: finest[band] for band in sorted(finest) if band not in ("B1", "B9", "B10") or len(finest) < 10}
    scene = joined(name, useful)
    scene.baseline = _baseline(parts[0][1].source.path, files)
    return scene


def _scenes_in(source: ImageSource, folder: str) -> list[Image]:
    files, groups = list(_files_in(folder, source.name)), defaultdict(list)
    for file in files:
        band = band_in(PurePosixPath(file).stem)
        if band and file.lower().endswith(RASTER_ENDINGS):
            groups[without_band(str(PurePosixPath(file).with_suffix("")))].append((band, file))
    scenes: list[Image] = []
    for group in groups.values():
        if {RED, GREEN, BLUE} <= {band for band, _ in group}:
            name = f"{source.name}: {without_band(PurePosixPath(group[0][1]).stem).strip('_- ') or len(scenes) + 1}"
            scenes.append(_scene(name, [(band, Image(ImageSource(file, name))) for band, file in group], files))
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
    """In the order given. Files of single bands become one image with named bands."""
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
            groups[without_band(str(stem) if band_in(stem.name) else image.name)].append((band, image))
        else:
            groups[len(groups)] = [("", image)]
    return [
        parts[0][1]
        if len(parts) == 1
        else _scene(without_band(parts[0][1].name).strip("_- ") or parts[0][1].name, parts, [])
        for parts in groups.values()
    ]
