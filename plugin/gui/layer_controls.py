"""The controls that choose among the project's layers, and list only those that make sense."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Callable

from qgis.core import (
    QgsMapLayer,
    QgsMapLayerProxyModel,
    QgsProcessing,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterMultipleLayers,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.gui import QgsCheckableComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal

from ..engine.runtime.language import tr
from .layer_uses import USE_BY_PARAMETER, Use, suits

Changed = Callable[[], None]
Filter = QgsMapLayerProxyModel.Filter
FILTER_BY_TYPE = {
    QgsProcessing.SourceType.TypeVectorPoint: Filter.PointLayer,
    QgsProcessing.SourceType.TypeVectorLine: Filter.LineLayer,
    QgsProcessing.SourceType.TypeVectorPolygon: Filter.PolygonLayer,
    QgsProcessing.SourceType.TypeVectorAnyGeometry: Filter.HasGeometry,
    QgsProcessing.SourceType.TypeVector: Filter.VectorLayer,
    QgsProcessing.SourceType.TypeRaster: Filter.RasterLayer,
}
TYPE_BY_GEOMETRY = {
    QgsWkbTypes.GeometryType.PointGeometry: QgsProcessing.SourceType.TypeVectorPoint,
    QgsWkbTypes.GeometryType.LineGeometry: QgsProcessing.SourceType.TypeVectorLine,
    QgsWkbTypes.GeometryType.PolygonGeometry: QgsProcessing.SourceType.TypeVectorPolygon,
}


def is_optional(parameter: QgsProcessingParameterDefinition) -> bool:
    """Whether the parameter may be left empty."""
    return bool(parameter.flags() & QgsProcessingParameterDefinition.Flag.FlagOptional)


def _filters_for(parameter: Any) -> Any:
    """The type of a union of flags differs between versions of QGIS."""
    if parameter.type() == "raster":
        return Filter.RasterLayer
    kinds = [kind for source_type, kind in FILTER_BY_TYPE.items() if source_type in parameter.dataTypes()]
    filters: Any = kinds[0] if kinds else Filter.All
    for kind in kinds:
        filters |= kind
    return filters


def _types_of(layer: QgsMapLayer) -> list[Any]:
    """The types of Processing source that a layer is."""
    types = QgsProcessing.SourceType
    if isinstance(layer, QgsRasterLayer):
        return [types.TypeMapLayer, types.TypeRaster]
    if isinstance(layer, QgsVectorLayer) and layer.geometryType() in TYPE_BY_GEOMETRY:
        return [
            types.TypeMapLayer,
            types.TypeVector,
            types.TypeVectorAnyGeometry,
            TYPE_BY_GEOMETRY[layer.geometryType()],
        ]
    return []


class Checklist(QgsCheckableComboBox):
    """A drop-down of keys to tick."""

    def __init__(self, changed: Changed, empty_text: str) -> None:
        super().__init__()
        self.setDefaultText(empty_text)
        self._changed = changed
        self._is_changing = False
        self.model().dataChanged.connect(self._item_changed)

    def _item_changed(self, *_: Any) -> None:
        if not self._is_changing:
            self._changed()

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        """Tell of the block's changes once, and only if they leave other keys ticked."""
        before = self.value()
        self._is_changing = True
        yield
        self._is_changing = False
        if self.value() != before:
            self._changed()

    def offer(self, labels: dict[Any, str]) -> None:
        """List these keys under these labels, and keep the ticks of those that stay."""
        if list(labels.items()) == [(self.itemData(row), self.itemText(row)) for row in range(self.count())]:
            return
        ticked = self.value()
        with self._one_change():
            self.clear()
            for key, label in labels.items():
                self.addItemWithCheckState(label, Qt.CheckState.Unchecked, key)
            self._tick(ticked)

    def value(self) -> list[Any]:
        """The keys that are ticked."""
        return list(self.checkedItemsData())

    def set_value(self, keys: list[Any] | None) -> None:
        """Tick these keys, and no others."""
        with self._one_change():
            self._tick(keys or [])

    def _tick(self, keys: list[Any]) -> None:
        for row in range(self.count()):
            self.setItemCheckState(
                row, Qt.CheckState.Checked if self.itemData(row) in keys else Qt.CheckState.Unchecked
            )


class Layers(Checklist):
    """The project's layers to tick."""

    def __init__(self, parameter: QgsProcessingParameterMultipleLayers, changed: Changed) -> None:
        super().__init__(changed, tr("Tick one or more layers"))
        self._source_type = parameter.layerType()
        self._use = USE_BY_PARAMETER.get(parameter.name(), Use.ANY)
        QgsProject.instance().layersAdded.connect(self._follow_project)
        QgsProject.instance().layersRemoved.connect(self._follow_project)
        self._list_with([])

    def _list_with(self, layer_ids: list[str]) -> None:
        self.offer(
            {
                layer.id(): layer.name()
                for layer in QgsProject.instance().mapLayers().values()
                if layer.id() in layer_ids or (self._source_type in _types_of(layer) and suits(layer, self._use))
            }
        )

    def _follow_project(self, *_: Any) -> None:
        self._list_with(self.value())

    def showPopup(self) -> None:
        self._list_with(self.value())  # a layer may have been renamed, or marked as a result, since it was added
        super().showPopup()

    def offered(self) -> list[Any]:
        """The layers in the list."""
        return [QgsProject.instance().mapLayer(self.itemData(row)) for row in range(self.count())]

    def set_value(self, keys: list[str] | None) -> None:
        """Tick the layers with these ids, even if they would not be offered."""
        self._list_with(keys or [])
        super().set_value(keys)


class Layer(QgsMapLayerComboBox):
    """One of the project's layers."""

    chosen = pyqtSignal(object)  # unlike layerChanged, on every change of layer and on nothing else

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self._use = USE_BY_PARAMETER.get(parameter.name(), Use.ANY)
        self._left_out: set[str] = set()
        self._offer_types(_filters_for(parameter))
        self._list_with(None)
        if is_optional(parameter):
            self.allow_empty()
        self._last = self.value()
        self.currentIndexChanged.connect(self._announce)
        self.layerChanged.connect(self._announce)
        self.chosen.connect(changed)
        QgsProject.instance().layersAdded.connect(self._follow_project)

    def _offer_types(self, filters: Any) -> None:
        """Through the property: from QGIS 3.34, `setFilters` takes a union of flags for its deprecated integer."""
        self.setProperty("filters", int(filters))

    def restrict_to(self, use: Use, filters: Any = None) -> None:
        """Offer the layers that suit this use, and perhaps of other types than the parameter's."""
        self._use = use
        if filters is not None:
            self._offer_types(filters)
        self._list_with(None)

    def _leave_out(self, layer_ids: set[str]) -> None:
        self._left_out = layer_ids
        layers = map(QgsProject.instance().mapLayer, layer_ids)
        self.setExceptedLayerList([layer for layer in layers if layer is not None])

    def _list_with(self, layer: QgsMapLayer | None) -> None:
        others = [other for other in QgsProject.instance().mapLayers().values() if other is not layer]
        self._leave_out({other.id() for other in others if not suits(other, self._use)})

    def _follow_project(self, added: list[QgsMapLayer]) -> None:
        """Only the new layers are judged, since a project that is opened adds them one by one."""
        judged_before = self._left_out - {layer.id() for layer in added}
        self._leave_out(judged_before | {layer.id() for layer in added if not suits(layer, self._use)})

    def showPopup(self) -> None:
        # A layer may have been drawn in, or marked as a result, since it was added.
        self._list_with(self.currentLayer())
        super().showPopup()

    def offered(self) -> list[Any]:
        """The layers in the list."""
        return [layer for layer in map(self.layer, range(self.count())) if layer is not None]

    def allow_empty(self) -> None:
        """Offer a blank, and choose it."""
        self.setAllowEmptyLayer(True)
        self.setCurrentIndex(0)
        self.model().rowsAboutToBeRemoved.connect(self._let_go)

    def _announce(self, *_: Any) -> None:
        if self.value() != self._last:
            self._last = self.value()
            self.chosen.emit(self.currentLayer())

    def _let_go(self, parent: Any, first: int, last: int) -> None:
        """Else the box moves on to whichever layer is next, and the run would use that one."""
        if first <= self.currentIndex() <= last:
            self.setCurrentIndex(0)

    def value(self) -> str | None:
        """The layer's id."""
        layer = self.currentLayer()
        return layer.id() if layer is not None else None

    def set_value(self, layer_id: str | None) -> None:
        """Choose the layer with this id, even if it would not be offered, or the blank if the project has none such."""
        layer = QgsProject.instance().mapLayer(layer_id or "")
        self._list_with(layer)
        self.setLayer(layer)
