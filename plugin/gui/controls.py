"""QGIS's own widgets, one for each kind of Processing parameter, with a common `value` and `set_value`."""

from __future__ import annotations

from typing import Any, Callable

from qgis.core import QgsMapLayerProxyModel, QgsProcessingParameterDefinition, QgsProject, QgsRasterLayer
from qgis.gui import QgsCheckableComboBox, QgsDoubleSpinBox, QgsFieldComboBox, QgsFileWidget, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QLineEdit

from ..engine.runtime.language import tr
from ..processing.io.styles import ROLE_PROPERTY
from ..processing.parameters.kinds import POINTS

Changed = Callable[[], None]


def is_optional(parameter: QgsProcessingParameterDefinition) -> bool:
    return bool(parameter.flags() & QgsProcessingParameterDefinition.Flag.FlagOptional)


class Checklist(QgsCheckableComboBox):
    def __init__(self, changed: Changed, empty_text: str) -> None:
        super().__init__()
        self.setDefaultText(empty_text)
        self.model().dataChanged.connect(changed)

    def offer(self, labels: dict[str, str]) -> None:
        ticked = self.value()
        self.clear()
        for key, label in labels.items():
            self.addItemWithCheckState(label, Qt.CheckState.Unchecked, key)
        self.set_value(ticked)

    def value(self) -> list[str]:
        return list(self.checkedItemsData())

    def set_value(self, keys: list[str] | None) -> None:
        for row in range(self.count()):
            self.setItemCheckState(
                row, Qt.CheckState.Checked if self.itemData(row) in (keys or []) else Qt.CheckState.Unchecked
            )


class Rasters(Checklist):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__(changed, tr("Tick one or more layers"))
        self._changed = changed
        QgsProject.instance().layersAdded.connect(self._refresh)
        QgsProject.instance().layersRemoved.connect(self._refresh)
        self._refresh()

    def _refresh(self, *_: Any) -> None:
        layers = QgsProject.instance().mapLayers().values()
        usable = [
            layer for layer in layers if isinstance(layer, QgsRasterLayer) and not layer.customProperty(ROLE_PROPERTY)
        ]
        self.offer({layer.id(): layer.name() for layer in usable})
        self._changed()


class Fields(Checklist):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__(changed, tr("Found by name"))

    def setLayer(self, layer: Any) -> None:
        self.offer({name: name for name in layer.fields().names()} if layer else {})


class Layer(QgsMapLayerComboBox):
    chosen = pyqtSignal(object)  # unlike layerChanged, on every change of layer and on nothing else

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        kinds = QgsMapLayerProxyModel.Filter
        if parameter.type() == "raster":
            self.setFilters(kinds.RasterLayer)
        else:
            self.setFilters(
                kinds.PolygonLayer | kinds.PointLayer if POINTS in parameter.dataTypes() else kinds.PolygonLayer
            )
        if is_optional(parameter):
            self.allow_empty()
        self._last = self.value()
        self.currentIndexChanged.connect(self._announce)
        self.layerChanged.connect(self._announce)
        self.chosen.connect(changed)

    def allow_empty(self) -> None:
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
        layer = self.currentLayer()
        return layer.id() if layer else None

    def set_value(self, layer_id: str | None) -> None:
        self.setLayer(QgsProject.instance().mapLayer(layer_id or ""))


class Field(QgsFieldComboBox):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.setAllowEmptyFieldName(True)
        self.currentIndexChanged.connect(changed)

    def value(self) -> str | None:
        return self.currentField() or None

    def set_value(self, name: str | None) -> None:
        self.setField(name or "")


class Choice(QComboBox):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.addItems(parameter.options())
        self.currentIndexChanged.connect(changed)

    def value(self) -> int:
        return int(self.currentIndex())

    def set_value(self, index: int) -> None:
        self.setCurrentIndex(index)


class Switch(QCheckBox):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.toggled.connect(changed)

    def value(self) -> bool:
        return bool(self.isChecked())

    def set_value(self, on: bool) -> None:
        self.setChecked(on)


class Number(QgsDoubleSpinBox):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self._blank = parameter.minimum() - 0.01 if is_optional(parameter) else None
        self.setRange(parameter.minimum() if self._blank is None else self._blank, parameter.maximum())
        if self._blank is None:
            self.setClearValue(parameter.defaultValue())
        else:
            self.setClearValueMode(QgsDoubleSpinBox.ClearValueMode.MinimumValue, tr("Not set"))
        self.clear()
        self.valueChanged.connect(changed)

    def value(self) -> float | None:
        number = super().value()
        return None if self._blank is not None and number == self.minimum() else float(number)

    def set_value(self, number: float | None) -> None:
        self.setValue(self.minimum() if number is None else number)


class File(QgsFileWidget):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.setFilter(parameter.fileFilter())
        if parameter.behavior() == parameter.Behavior.Folder:
            self.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.fileChanged.connect(changed)

    def value(self) -> str | None:
        return self.filePath().strip('" ') or None

    def set_value(self, path: str | None) -> None:
        self.setFilePath(path or "")


class Text(QLineEdit):
    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.setPlaceholderText(parameter.help())
        self.textChanged.connect(changed)

    def value(self) -> str | None:
        return self.text() or None

    def set_value(self, text: str | None) -> None:
        self.setText(text or "")


CONTROLS: dict[str, Any] = {
    "multilayer": Rasters,
    "raster": Layer,
    "source": Layer,
    "field": Field,
    "enum": Choice,
    "boolean": Switch,
    "number": Number,
    "file": File,
    "string": Text,
}


def control_for(parameter: QgsProcessingParameterDefinition, changed: Changed) -> Any:
    several_fields = parameter.type() == "field" and parameter.allowMultiple()
    control = (Fields if several_fields else CONTROLS[parameter.type()])(parameter, lambda *_: changed())
    control.setObjectName(parameter.name())
    control.setToolTip(parameter.help())
    if isinstance(control, QComboBox):  # a long layer name must not widen the dock
        control.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return control
