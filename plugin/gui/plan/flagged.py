"""Lists of the features that a planner should look at. A click shows one on the map."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from qgis.core import QgsFeature, QgsFeatureRequest, QgsProject
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from ...engine.census.names import zone_names
from ...engine.runtime.language import tr

MOST_LISTED = 500  # under one heading; the layer has them all
LINES = 8  # in view
NEAREST_SCALE = 8000  # a hamlet is shown with the land around it
ROOM_AROUND = 1.3


class Flagged(NamedTuple):
    """The features of an output that meet a condition, with the field of people to show beside each."""

    title: str
    output: str
    condition: str
    people: str = "pop_est"


LISTS = {
    "settlements": (
        Flagged(tr("Names with no settlement"), "UNMATCHED", "true", ""),
        Flagged(tr("Settlements with no name"), "SETTLEMENTS", '"flag" IS NOT NULL'),
    ),
    "catchments": (
        Flagged(tr("Settlements that nobody reaches"), "UNREACHED", '"beyond_pct" >= 100', "pop_beyond"),
        Flagged(tr("Partly reached: people left out"), "UNREACHED", '"beyond_pct" < 100', "pop_beyond"),
    ),
    "sites": (Flagged(tr("New sites"), "SITES", "true"),),
    "workareas": (Flagged(tr("Areas to check"), "AREAS", '"flag" IS NOT NULL'),),
}


def _names(rows: Sequence[QgsFeature]) -> list[str]:
    """Hearth's own layers have a `name` or else an `id`. The user's places may call theirs anything."""
    fields = rows[0].fields().names()
    columns = {field: [row[field] or None for row in rows] for field in fields if field != "flag"}
    guessed = zone_names(columns, [row.id() for row in rows])
    known = [columns[field] for field in ("name", "id") if field in columns]
    return [str(next(filter(None, choices))) for choices in zip(*known, guessed)]


class FlaggedFeatures(QTreeWidget):
    """A heading for each of the `lists` that has anything in it. It is hidden while none has."""

    def __init__(self, canvas: QgsMapCanvas, lists: Sequence[Flagged]) -> None:
        super().__init__()
        self._canvas = canvas
        self._lists = lists
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.setFixedHeight(LINES * self.fontMetrics().height() + 2 * self.frameWidth())
        self.itemClicked.connect(self._go_to)
        self.currentItemChanged.connect(self._go_to)
        self.list_layers({})

    def list_layers(self, layers: Mapping[str, Any]) -> None:
        """List the features of these layers, by output, in place of any before."""
        self.clear()
        for flagged in self._lists:
            if flagged.output in layers:
                self._add(flagged, layers[flagged.output])
        self.setVisible(self.topLevelItemCount() > 0)

    def _add(self, flagged: Flagged, layer: Any) -> None:
        request = QgsFeatureRequest().setFilterExpression(flagged.condition)
        rows = list(layer.getFeatures(request.setFlags(QgsFeatureRequest.Flag.NoGeometry)))
        if not rows:
            return
        heading = QTreeWidgetItem(self, [tr("{title} ({count:,})", title=flagged.title, count=len(rows))])
        heading.setFirstColumnSpanned(True)
        font = heading.font(0)
        font.setBold(True)
        heading.setFont(0, font)
        for row, name in zip(rows, _names(rows[:MOST_LISTED])):
            people = tr("{people:,.0f}", people=row[flagged.people]) if flagged.people else ""
            item = QTreeWidgetItem(heading, [name, people])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight)
            item.setData(0, Qt.ItemDataRole.UserRole, (layer.id(), row.id()))
        if len(rows) > MOST_LISTED:
            QTreeWidgetItem(heading, [tr("{count:,} more are in the layer.", count=len(rows) - MOST_LISTED)])
        heading.setExpanded(self.topLevelItemCount() == 1)

    def _go_to(self, item: QTreeWidgetItem | None, *_: Any) -> None:
        """It flashes and is not selected, since a selection would hide its colour and narrow a later step."""
        layer_id, feature_id = (item and item.data(0, Qt.ItemDataRole.UserRole)) or ("", 0)
        layer: Any = QgsProject.instance().mapLayer(layer_id)
        if layer is None:
            return
        canvas = self._canvas
        extent = layer.getFeature(feature_id).geometry().boundingBox()
        extent = canvas.mapSettings().layerExtentToOutputExtent(layer, extent)
        extent.scale(ROOM_AROUND)
        if extent.isEmpty():
            canvas.setCenter(extent.center())
        else:
            canvas.setExtent(extent)
        if extent.isEmpty() or canvas.scale() < NEAREST_SCALE:
            canvas.zoomScale(NEAREST_SCALE)
        canvas.refresh()
        canvas.flashFeatureIds(layer, [feature_id])
