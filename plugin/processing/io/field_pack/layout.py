"""One page of the atlas as a QGIS layout: where its map, texts, scale, arrow and legend stand."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TypeVar

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsExpressionContextUtils,
    QgsLayout,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemMapGrid,
    QgsLayoutItemPicture,
    QgsLayoutItemScaleBar,
    QgsLayoutMeasurement,
    QgsLayoutSize,
    QgsLegendStyle,
    QgsLineSymbol,
    QgsMapLayer,
    QgsProject,
    QgsRectangle,
    QgsUnitTypes,
)
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QFont, QFontMetricsF

from ....engine.field_pack.pages import MOST_ROWS, Page, View
from ....engine.field_pack.paper import ABOVE_MAP_MM, INSET_MM, MARGIN_MM, Paper
from ....engine.geometry.geodesy import WGS84
from ....engine.runtime.language import tr
from ..symbols import CLEAR, fill
from .backdrop import METRES_A_DEGREE
from .symbols import text_format

Item = TypeVar("Item", bound=QgsLayoutItem)

MM_A_POINT = 25.4 / 72
MEASURING_PX = 100  # text is measured this tall, since small fonts are rounded to whole pixels
NORTH_ARROW = ":/images/north_arrows/layout_default_north_arrow.svg"
ROW_MM = 4.35
FIGURES_MM = 78  # the width of the table of figures
VALUES_MM = 36
SCALE_SEGMENTS = 2
SMALLEST_TEXT_PT = 6.5


def _round_below(most: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that is no more than this."""
    power = 10.0 ** math.floor(math.log10(most))
    return next(step * power for step in (5, 2, 1) if step * power <= most * (1 + 1e-9))


class _Text:
    """A label of one line, or of several, that shrinks to fit and shows what it is given as plain text."""

    def __init__(self, label: QgsLayoutItemLabel, size_pt: float, bold: bool, lines: int) -> None:
        self._label = label
        self._size_pt = size_pt
        self._bold = bold
        self._room_mm = label.rect().width() * (0.93 * lines if lines > 1 else 0.97)
        self._may_be_cut = lines == 1
        label.setMargin(0)
        label.setText("[% @text %]")  # a label would run any expression that stood in its own text

    def show(self, text: str) -> None:
        font = QFont()
        font.setBold(self._bold)
        font.setPixelSize(MEASURING_PX)
        metrics = QFontMetricsF(font)
        room = self._room_mm / MM_A_POINT * MEASURING_PX
        size_pt = min(self._size_pt, room / max(metrics.horizontalAdvance(text), 1))
        if self._may_be_cut and size_pt < SMALLEST_TEXT_PT:
            size_pt = SMALLEST_TEXT_PT
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room / size_pt)
        style = text_format(size_pt, self._bold)
        if hasattr(self._label, "setTextFormat"):  # QGIS 3.24 and later
            self._label.setTextFormat(style)
        else:
            self._label.setFont(style.font())
        QgsExpressionContextUtils.setLayoutItemVariable(self._label, "text", text)


class PageLayout:
    """Made once, and given each page in turn. `backdrop` lies under the `map`, and `locator` shows where it is."""

    def __init__(self, project: QgsProject, paper: Paper, credits: str, page_count: int, latitude: float) -> None:
        self._latitude = latitude
        self._page_count = page_count
        self.layout = QgsLayout(project)
        self.layout.initializeDefaults()
        self.layout.pageCollection().page(0).setPageSize(QgsLayoutSize(*paper.size_mm))
        width, height = paper.map_mm
        self._width_mm = width
        right = MARGIN_MM + width
        below = ABOVE_MAP_MM + height + 5

        self._title = self._text(QRectF(MARGIN_MM, 8, width - 32, 8.5), 17, bold=True)
        self._subtitle = self._text(QRectF(MARGIN_MM, 16.5, width, 5), 10)
        self._number = self._text(QRectF(right - 30, 8, 30, 8.5), 11, to_right=True)
        map_box = QRectF(MARGIN_MM, ABOVE_MAP_MM, width, height)
        self.backdrop = self._picture(map_box)
        self.map = self._map(map_box)
        self._add_grid()
        self._add_north_arrow(QRectF(right - 12, ABOVE_MAP_MM + 3, 9, 12))

        self._rows = [self._row(below + 8 + row * ROW_MM, is_first=not row) for row in range(MOST_ROWS)]
        self._scale = self._text(QRectF(MARGIN_MM, below + 1, FIGURES_MM, 5), 8)
        self._scale_bar = self._new_scale_bar(QRectF(MARGIN_MM + FIGURES_MM + 8, below - 0.5, 80, 8))
        self._legend = self._new_legend(QRectF(MARGIN_MM + FIGURES_MM + 8, below + 9, 50, 50))
        self.locator_box = QRectF(right - INSET_MM, below + 12, INSET_MM, min(INSET_MM * height / width, INSET_MM))
        self.locator_box.setWidth(self.locator_box.height() * width / height)
        self._inset_title = self._text(QRectF(right - INSET_MM, below + 7.5, INSET_MM, 4), 7.5)
        close_up_box = QRectF(right - INSET_MM, below + 12, INSET_MM, INSET_MM)
        self.close_up_backdrop = self._picture(close_up_box)
        self.close_up = self._map(close_up_box)
        self.map.overview().setLinkedMap(self.close_up)
        self.map.overview().setFrameSymbol(fill(CLEAR, "0,0,0", 0.3))
        self.locator = self._picture(self.locator_box)
        self.locator.setFrameEnabled(True)
        self.locator.setFrameStrokeWidth(QgsLayoutMeasurement(0.15))
        self._text(QRectF(MARGIN_MM, below + 61.5, width, 11), 6.5, lines=3).show(credits)

    def _added(self, item: Item, box: QRectF) -> Item:
        self.layout.addLayoutItem(item)
        item.attemptSetSceneRect(box)
        item.setBackgroundEnabled(False)
        return item

    def _text(
        self, box: QRectF, size_pt: float, *, bold: bool = False, to_right: bool = False, lines: int = 1
    ) -> _Text:
        label = self._added(QgsLayoutItemLabel(self.layout), box)
        label.setHAlign(Qt.AlignmentFlag.AlignRight if to_right else Qt.AlignmentFlag.AlignLeft)
        label.setVAlign(Qt.AlignmentFlag.AlignVCenter if lines == 1 else Qt.AlignmentFlag.AlignTop)
        return _Text(label, size_pt, bold, lines)

    def _row(self, top: float, is_first: bool) -> tuple[_Text, _Text]:
        label_mm = FIGURES_MM - VALUES_MM
        size_pt = 10.5 if is_first else 9
        label = self._text(QRectF(MARGIN_MM, top, label_mm, ROW_MM), size_pt, bold=is_first)
        value = self._text(QRectF(MARGIN_MM + label_mm, top, VALUES_MM, ROW_MM), size_pt, bold=is_first, to_right=True)
        return label, value

    def _picture(self, box: QRectF) -> QgsLayoutItemPicture:
        picture = QgsLayoutItemPicture(self.layout)
        picture.setResizeMode(QgsLayoutItemPicture.ResizeMode.Stretch)
        return self._added(picture, box)

    def _map(self, box: QRectF) -> QgsLayoutItemMap:
        view = self._added(QgsLayoutItemMap(self.layout), box)
        view.setFrameEnabled(True)
        view.setFrameStrokeWidth(QgsLayoutMeasurement(0.25))
        view.setKeepLayerSet(True)
        view.setLabelMargin(QgsLayoutMeasurement(1))
        return view

    def _add_grid(self) -> None:
        """Crosses at round degrees, as a phone shows them."""
        grid = self.map.grid()
        grid.setEnabled(True)
        grid.setCrs(QgsCoordinateReferenceSystem(WGS84))
        grid.setStyle(QgsLayoutItemMapGrid.GridStyle.Cross)
        grid.setCrossLength(1)
        grid.setLineSymbol(QgsLineSymbol.createSimple({"color": "0,0,0", "width": "0.1"}))
        grid.setFrameStyle(QgsLayoutItemMapGrid.FrameStyle.ExteriorTicks)
        grid.setFrameWidth(1)
        grid.setFramePenSize(0.2)
        grid.setAnnotationEnabled(True)
        grid.setAnnotationTextFormat(text_format(7))
        grid.setAnnotationFrameDistance(0.4)
        grid.setAnnotationFormat(QgsLayoutItemMapGrid.AnnotationFormat.CustomFormat)
        sides = QgsLayoutItemMapGrid.BorderSide
        shown = QgsLayoutItemMapGrid.DisplayMode
        for side in (sides.Left, sides.Right):
            grid.setAnnotationDirection(QgsLayoutItemMapGrid.AnnotationDirection.Vertical, side)
            grid.setAnnotationDisplay(shown.LatitudeOnly, side)
        for side in (sides.Top, sides.Bottom):
            grid.setAnnotationDisplay(shown.LongitudeOnly, side)

    def _add_north_arrow(self, box: QRectF) -> None:
        arrow = self._added(QgsLayoutItemPicture(self.layout), box)
        arrow.setPicturePath(NORTH_ARROW)
        arrow.setPictureAnchor(QgsLayoutItem.ReferencePoint.Middle)
        arrow.setBackgroundEnabled(True)
        arrow.setLinkedMap(self.map)
        self.map.addLabelBlockingItem(arrow)
        arrow.setNorthMode(QgsLayoutItemPicture.NorthMode.TrueNorth)

    def _new_scale_bar(self, box: QRectF) -> QgsLayoutItemScaleBar:
        bar = self._added(QgsLayoutItemScaleBar(self.layout), box)
        bar.setStyle("Single Box")
        bar.setLinkedMap(self.map)
        bar.setTextFormat(text_format(7.5))
        bar.setUnits(QgsUnitTypes.DistanceUnit.DistanceMeters)
        bar.setNumberOfSegments(SCALE_SEGMENTS)
        bar.setNumberOfSegmentsLeft(0)
        bar.setHeight(1.4)
        bar.setLabelBarSpace(0.8)
        return bar

    def _new_legend(self, box: QRectF) -> QgsLayoutItemLegend:
        legend = self._added(QgsLayoutItemLegend(self.layout), box)
        legend.setAutoUpdateModel(False)
        legend.setBoxSpace(0)
        legend.setSymbolHeight(2.8)
        legend.setSymbolWidth(7)
        legend.setStyleMargin(QgsLegendStyle.Style.Symbol, QgsLegendStyle.Side.Top, 1.6)
        style = legend.rstyle(QgsLegendStyle.Style.SymbolLabel)
        if hasattr(style, "setTextFormat"):  # QGIS 3.30 and later
            style.setTextFormat(text_format(8))
        else:
            style.setFont(text_format(8).font())
        return legend

    def _show_view(self, view: View) -> None:
        self.map.setExtent(QgsRectangle(*view[:4]))
        width_m = view.east - view.west
        step_degrees = _round_below(width_m / METRES_A_DEGREE / 2.5)
        longitude_step = _round_below(width_m / METRES_A_DEGREE / math.cos(math.radians(self._latitude)) / 2.5)
        decimals = max(-math.floor(math.log10(step_degrees)), 0)
        grid = self.map.grid()
        grid.setIntervalX(longitude_step)
        grid.setIntervalY(step_degrees)
        grid.setAnnotationExpression(
            f"replace(format_number((@grid_number + 540) % 360 - 180, {decimals}, 'en'), ',', '') || '°'"
        )
        segment_m = _round_below(width_m / self._width_mm * 35)
        in_km = segment_m >= 1000
        self._scale_bar.setMapUnitsPerScaleBarUnit(1000 if in_km else 1)
        self._scale_bar.setUnitLabel("km" if in_km else "m")
        self._scale_bar.setUnitsPerSegment(segment_m)
        self._scale.show(tr("Scale 1:{scale:,.0f} at full size. Degrees on WGS 84.", scale=view.scale))

    def show_close_up(self, view: View | None, layers: Sequence[QgsMapLayer]) -> None:
        """Give the locator's place to a close-up, which is framed on the map, or take that away."""
        self.map.overview().setEnabled(view is not None)
        for item in (self.close_up, self.close_up_backdrop):
            item.setVisibility(view is not None)
        self._inset_title.show(tr("Close-up of the square, 1:{scale:,.0f}", scale=view.scale) if view else "")
        if view:
            self.close_up.setLayers(layers)
            self.close_up.setExtent(QgsRectangle(*view[:4]))

    def show(self, page: Page, layers: Sequence[QgsMapLayer], keyed: Sequence[QgsMapLayer]) -> None:
        """Take this page's texts and view. `layers` are drawn, the first on top, and `keyed` are in the legend."""
        self._title.show(page.title)
        self._subtitle.show(page.subtitle)
        self._number.show(tr("Page {number} of {count}", number=page.number, count=self._page_count))
        for texts, row in zip(self._rows, [*page.rows, *[("", "")] * MOST_ROWS]):
            for text, words in zip(texts, row):
                text.show(words)
        self.map.setLayers(layers)
        self._show_view(page.view)
        root = self._legend.model().rootGroup()
        root.removeAllChildren()
        for layer in keyed:
            root.addLayer(layer)
