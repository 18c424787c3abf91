"""What fetched files are called in a project, and how they are drawn."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any, Callable

from osgeo import gdal
from qgis.core import (
    QgsContrastEnhancement,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsMultiBandColorRenderer,
    QgsPalLayerSettings,
    QgsTextFormat,
    QgsVectorLayerSimpleLabeling,
)

from ...engine.credits import credit_in
from ...engine.imagery.sentinel_scale import FULL_SCALE, OFFSET, TRUE_COLOUR_SCALE
from ...engine.open_data.offers import IMAGERY_DATASETS, Dataset
from ...engine.open_data.sentinel2 import BASELINE_ITEM
from ...engine.runtime.language import tr
from .symbols import fill, outline, plain

FOLDER_NAME = "open_data"
BUILDING_COLOUR = "120,90,60"


def layer_name(dataset: Dataset, place: str, path: Path) -> str:
    """An area may have several images, which their dates tell apart."""
    date = credit_in(path).date if dataset in IMAGERY_DATASETS else ""
    return ", ".join(filter(None, [f"{place}: {tr(dataset.value)}", date]))


def _points(layer: Any, shape: str, colour: str, size_mm: float, is_named: bool = True) -> None:
    edge = "solid" if is_named else "no"
    properties = {"name": shape, "color": colour, "size": str(size_mm), "outline_color": "white", "outline_style": edge}
    plain(layer, QgsMarkerSymbol.createSimple(properties))
    if is_named:
        letters = QgsTextFormat()
        letters.setSize(8)
        letters.buffer().setEnabled(True)
        labels = QgsPalLayerSettings()
        labels.fieldName = "name"
        labels.dist = size_mm / 2
        labels.setFormat(letters)
        layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
        layer.setLabelsEnabled(True)


def _lines(layer: Any, colour: str, width_mm: float) -> None:
    plain(layer, QgsLineSymbol.createSimple({"color": colour, "width": str(width_mm)}))


def _zones(layer: Any) -> None:
    plain(layer, outline("20,20,20", 0.2))


def _outlines(layer: Any) -> None:
    plain(layer, fill(f"{BUILDING_COLOUR},60", BUILDING_COLOUR, 0.15))


def _true_colour(layer: Any) -> None:
    """One stretch for the three bands. QGIS's own, band by band, gives false colours."""
    provider = layer.dataProvider()
    darkest = OFFSET if gdal.Open(layer.source()).GetMetadataItem(BASELINE_ITEM) else 0
    renderer = QgsMultiBandColorRenderer(provider, 1, 2, 3)
    for stretch_band in (
        renderer.setRedContrastEnhancement,
        renderer.setGreenContrastEnhancement,
        renderer.setBlueContrastEnhancement,
    ):
        stretch = QgsContrastEnhancement(provider.dataType(1))
        stretch.setContrastEnhancementAlgorithm(
            QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
        )
        stretch.setMinimumValue(darkest)
        stretch.setMaximumValue(darkest + 255 * TRUE_COLOUR_SCALE * FULL_SCALE)
        stretch_band(stretch)
    layer.setRenderer(renderer)


FETCHED_STYLES: dict[str, Callable[[Any], None]] = {
    Dataset.BOUNDARIES.name: _zones,
    Dataset.GEOBOUNDARIES.name: _zones,
    Dataset.GOOGLE_POINTS.name: partial(_points, shape="square", colour=BUILDING_COLOUR, size_mm=0.6, is_named=False),
    Dataset.GOOGLE_OUTLINES.name: _outlines,
    Dataset.MICROSOFT.name: _outlines,
    Dataset.SENTINEL2.name: _true_colour,
    Dataset.PLACES.name: partial(_points, shape="circle", colour="40,40,40", size_mm=1.8),
    Dataset.HEALTH.name: partial(_points, shape="cross_fill", colour="0,130,80", size_mm=3.2),
    Dataset.ROADS.name: partial(_lines, colour="110,110,110", width_mm=0.3),
    Dataset.RIVERS.name: partial(_lines, colour="50,130,210", width_mm=0.5),
}
