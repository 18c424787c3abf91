"""A VRT that lays scenes side by side, as a VRT for each, so that each can be calibrated for itself."""

from __future__ import annotations

import copy
import math
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree  # nosec B405: it reads only what GDAL has just written

from osgeo import gdal

from ..geometry.box import Box

MOST_SCENES = 200  # more are the tiles of a finished mosaic, and each would have to be opened
SOURCES = ("SimpleSource", "ComplexSource")


def _extent(source: ElementTree.Element) -> Box | None:
    place = source.find("DstRect")
    if place is None:
        return None
    left, top, width, height = (float(place.attrib[key]) for key in ("xOff", "yOff", "xSize", "ySize"))
    return Box(math.floor(left), math.floor(top), math.ceil(left + width), math.ceil(top + height))


def _take_sources(root: ElementTree.Element, folder: Path) -> dict[str, list[tuple[int, ElementTree.Element]]]:
    """Empty the bands, and return each file's sources with the numbers of their bands."""
    by_file = defaultdict(list)
    for number, band in enumerate(root.iter("VRTRasterBand")):
        for source in [child for child in band if child.tag in SOURCES]:
            band.remove(source)
            for file in source.iter("SourceFilename"):
                if file.get("relativeToVRT") == "1":
                    file.text = str(folder / str(file.text))
                    file.set("relativeToVRT", "0")
                by_file[str(file.text)].append((number, source))
    return by_file


def scenes_in_vrt(dataset: gdal.Dataset) -> list[str]:
    """The text of a VRT for each file of a mosaic, the uppermost first. Empty for any other raster."""
    if dataset.GetDriver().ShortName != "VRT":
        return []
    root = ElementTree.fromstring(dataset.GetMetadata("xml:VRT")[0])  # nosec B314
    by_file = _take_sources(root, Path(dataset.GetDescription()).parent)
    bands = list(root.iter("VRTRasterBand"))
    is_plain = not any(element.get("subClass") for element in [root, *bands]) and root.find(".//SourceFilename") is None
    if not is_plain or not 1 < len(by_file) <= MOST_SCENES:
        return []
    scenes = []
    for sources in reversed(by_file.values()):
        extent = _extent(sources[0][1])
        if extent is None or [number for number, _ in sources] != list(range(len(bands))):
            return []  # such as a file for each band
        extent &= Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
        if extent.empty:
            continue
        alone = copy.deepcopy(root)
        for band, (_, source) in zip(list(alone.iter("VRTRasterBand")), sources):
            for place in source.iter("DstRect"):
                place.set("xOff", repr(float(place.attrib["xOff"]) - extent.left))
                place.set("yOff", repr(float(place.attrib["yOff"]) - extent.top))
            band.append(source)
        alone.set("rasterXSize", str(extent.width))
        alone.set("rasterYSize", str(extent.height))
        transform = list(dataset.GetGeoTransform())
        transform[0], transform[3] = gdal.ApplyGeoTransform(transform, extent.left, extent.top)
        for element in alone.iter("GeoTransform"):
            element.text = ", ".join(map(repr, transform))
        scenes.append(ElementTree.tostring(alone, encoding="unicode"))
    return scenes
