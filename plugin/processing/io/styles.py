"""How each output is drawn."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from functools import partial
from typing import Any, Callable

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProcessingLayerPostProcessorInterface,
    QgsProject,
    QgsRasterDataProvider,
    QgsRasterLayer,
    QgsRendererCategory,
    QgsRuleBasedRenderer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtGui import QColor

from ...engine.grids.grid_file import GridFile
from ...engine.report.legend import ERROR_COLOURS, SOMEBODY, breaks_for, colours_for
from ...engine.runtime.gdal_scope import gdal_scope
from ...engine.runtime.language import tr
from . import change_styles, plan_styles
from .datum import ensure_drawable
from .fetched_layers import FETCHED_STYLES
from .legends import head_legend, sampled_cells
from .reach_styles import STYLES as REACH_STYLES
from .symbols import CLEAR, UNIT_PROPERTY, fill, label_people, outline, plain, raster_classes, rings, striped

ROLE_PROPERTY = "hearth/output"
ROOF_COLOURS = ("#c7f0ee", "#7fd3d6", "#35a7b8", "#14708f", "#0b3c5d")
COMBINATION_COLOURS = ("#00ffffff", "#d55e00", "#56b4e9", "#f0e442", "#0072b2", "#e69f00", "#cc79a7", "#009e73")
FAINT = "40,40,40,130"
DETECTED_COLOUR, MAPPED_COLOUR = "0,229,255", "255,170,0"


def _filled(layer: Any, **properties: Any) -> None:
    plain(layer, fill(**properties))


def _outlined(layer: Any, colour: str, width_mm: float) -> None:
    plain(layer, outline(colour, width_mm))


def _people(layer: Any, unit: str) -> None:
    """Classes that follow the layer's own values."""
    breaks = breaks_for(sampled_cells(layer.source()))
    raster_classes(layer, breaks, colours_for(breaks), unit, zero=tr("Nobody"))
    # Zoomed out, QGIS would draw one cell in many, and a lone farm would mostly not be among them.
    provider = layer.dataProvider()
    provider.setZoomedOutResamplingMethod(QgsRasterDataProvider.ResamplingMethod.Average)
    provider.setMaxOversampling(16)
    layer.setResamplingStage(Qgis.RasterResamplingStage.Provider)


def _zones(layer: Any) -> None:
    plain(layer, outline("20,20,20", 0.2))
    if "pop_est" in layer.fields().names():
        label_people(layer)


def _by_source(layer: Any, symbols: Mapping[str, Any]) -> None:
    labels = {"both": tr("In both"), "imagery": tr("Only in the imagery"), "footprints": tr("Only in the footprints")}
    categories = [QgsRendererCategory(source, symbol, labels[source]) for source, symbol in symbols.items()]
    layer.setRenderer(QgsCategorizedSymbolRenderer("source", categories))


def _added(layer: Any) -> None:
    """The two kinds may overlap, so their stripes cross."""
    _by_source(layer, {"imagery": striped(DETECTED_COLOUR, 90, 1.6), "footprints": striped(MAPPED_COLOUR, 0, 1.6)})


def _footprints(layer: Any) -> None:
    colours = {"both": "255,255,255", "imagery": DETECTED_COLOUR, "footprints": MAPPED_COLOUR}
    if "source" in layer.fields().names():
        _by_source(layer, {source: outline(colour, 0.25) for source, colour in colours.items()})
    else:
        plain(layer, outline(DETECTED_COLOUR, 0.25))


def _paletted(layer: Any, classes: list[Any]) -> None:
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
    layer.setCustomProperty(UNIT_PROPERTY, "")


def _combinations(layer: Any) -> None:
    labels = GridFile(layer.source(), "agreement").record["combinations"]
    colours = [*COMBINATION_COLOURS[: len(labels) - 1], COMBINATION_COLOURS[-1]]
    kind = QgsPalettedRasterRenderer.Class
    _paletted(layer, [kind(code, QColor(colours[code]), label) for code, label in enumerate(labels)])


def _named_classes(layer: Any) -> None:
    colours = layer.dataProvider().colorTable(1)
    names = GridFile(layer.source(), "classes").record["classes"]
    kind = QgsPalettedRasterRenderer.Class
    _paletted(layer, [kind(code, colours[code].color, name) for code, name in enumerate(names, 1)])


def _errors(layer: Any) -> None:
    """Stripes let the density show through, and their slant and spacing tell the classes apart without colour."""
    far_over, over, _, under, misplaced, grey = ERROR_COLOURS.values()
    is_empty = """coalesce("unscored", '') = '' AND "pop_true" = 0"""
    # With no fill, since an uncounted zone is the very one whose people the user came to see.
    unscored = QgsFillSymbol.createSimple(
        {"style": "no", "outline_color": grey, "outline_style": "dash", "outline_width": "0.6"}
    )
    rules = [
        ('"rel_delta" < -100', striped(far_over, 45, 1.0)),
        ('"rel_delta" >= -100 AND "rel_delta" < -50', striped(over, 45, 1.8)),
        (f'abs("rel_delta") <= 50 OR ({is_empty} AND "pop_est" < {SOMEBODY})', fill(CLEAR, FAINT, 0.1)),
        ('"rel_delta" > 50', striped(under, 135, 1.4)),
        (f'{is_empty} AND "pop_est" >= {SOMEBODY}', striped(misplaced, 90, 1.0)),
        (f'"rel_delta" IS NULL AND NOT ({is_empty})', unscored),
    ]
    root = QgsRuleBasedRenderer.Rule(None)  # type: ignore[arg-type]  # a root has no symbol
    for label, (condition, symbol) in zip(ERROR_COLOURS, rules):
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, condition, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))
    layer.setFieldAlias(layer.fields().indexOf("rel_delta"), tr("rel_delta (%: + too few, − too many)"))


_buildings = partial(
    raster_classes, breaks=(25, 100, 250, 500), colours=ROOF_COLOURS, unit=tr("m² built in a cell"), opacity=0.7
)
STYLES: dict[str, Callable[[Any], None]] = {
    **FETCHED_STYLES,
    "DENSITY": partial(_people, unit=tr("People/km² (1,000 ≈ 1 a cell)")),
    "POPULATION": partial(_people, unit=tr("People in a 30 m cell")),
    "OUTPUT": partial(_people, unit=tr("People in a pixel")),
    "BUILDINGS": _buildings,
    "DETECTED": _buildings,
    "ESTIMATES": _zones,
    "PEOPLE": _zones,
    "ERRORS": _errors,
    "DRAWN_AREA": partial(_outlined, colour="255,235,0", width_mm=0.6),
    "NON_RESIDENTIAL": partial(_filled, colour="0,0,0,70", outline="255,255,255", width_mm=0.4),
    "FOOTPRINTS": _footprints,
    "FOUND_IN_VIEW": partial(_outlined, colour=DETECTED_COLOUR, width_mm=0.25),
    "MAPPED_IN_VIEW": partial(_outlined, colour=MAPPED_COLOUR, width_mm=0.25),
    "ADDED": _added,
    "MARKS": partial(rings, colour="0,255,120"),
    "FALSE_ALARMS": partial(rings, colour="255,60,60", shape="cross2"),
    "PROPOSALS": partial(rings, colour="255,235,0", shape="triangle", below_mm=6),
    "CLASSES": _named_classes,
    "COMBINATIONS": _combinations,
    "DISAGREEMENTS": partial(_outlined, colour="255,235,0", width_mm=0.5),
    "CLUSTERS": partial(_filled, colour="213,94,0,110", outline="213,94,0", width_mm=0.4),
    "DISTANCE": partial(raster_classes, breaks=(1, 2, 5, 15), colours=ROOF_COLOURS, unit="km", zero="0"),
    "UNSEEN": partial(_filled, colour="150,150,150", outline=CLEAR, width_mm=0, pattern="diagonal_x"),
    **REACH_STYLES,
    **change_styles.STYLES,
    **plan_styles.STYLES,
}
# Outputs that are drawn, and found by the dock, as another is.
SAME_AS = {"POPULATION_AFTER": "POPULATION", "BEFORE_GRID": "BUILDINGS", "AFTER_GRID": "BUILDINGS"}


def _head_legend_of(layer_id: str) -> None:
    node = QgsProject.instance().layerTreeRoot().findLayer(layer_id)
    if node is not None and node.layer() is not None:
        head_legend(node)


def style(layer: QgsMapLayer, output: str) -> None:
    """Draw the layer as this output is drawn, and mark it as one for the dock to find."""
    output = SAME_AS.get(output, output)
    if output in STYLES:
        with gdal_scope():
            STYLES[output](layer)
    layer.setCustomProperty(ROLE_PROPERTY, output)
    if isinstance(layer, QgsRasterLayer):
        ensure_drawable(layer, QgsProject.instance())
        # A legend's wording belongs to the layer's node in the tree, which it is yet to join.
        QTimer.singleShot(0, partial(_head_legend_of, layer.id()))
    layer.triggerRepaint()


def name_apart(layer: QgsMapLayer) -> None:
    """Number a layer whose name another layer of the project has."""
    taken = {other.name() for other in QgsProject.instance().mapLayers().values() if other.id() != layer.id()}
    numbered = (f"{layer.name()} ({number})" for number in itertools.count(2))
    layer.setName(next(name for name in itertools.chain([layer.name()], numbered) if name not in taken))


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, output: str) -> None:
        super().__init__()
        self._output = output

    def postProcessLayer(self, layer: QgsMapLayer, context: Any, feedback: Any) -> None:
        style(layer, self._output)
        name_apart(layer)


_stylers: list[_Styler] = []


def styler_for(output: str) -> _Styler:
    """QGIS deletes a post-processor with its context, but does not keep the Python half alive until then."""
    _stylers[:] = [*(styler for styler in _stylers if not sip.isdeleted(styler)), _Styler(output)]
    return _stylers[-1]
