"""QGIS's own widgets, one for each kind of Processing parameter, with a common `value` and `set_value`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable

from qgis.core import (
    QgsMapLayerProxyModel,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProject,
    QgsRasterLayer,
)
from qgis.gui import QgsCheckableComboBox, QgsDoubleSpinBox, QgsFieldComboBox, QgsFileWidget, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QLineEdit

from ..engine.runtime.language import tr
from ..processing.io.styles import ROLE_PROPERTY
from ..processing.parameters.kinds import POINTS

Changed = Callable[[], None]


def is_optional(parameter: QgsProcessingParameterDefinition) -> bool:
    """Whether the parameter may be left empty."""
    return bool(parameter.flags() & QgsProcessingParameterDefinition.Flag.FlagOptional)


class Checklist(QgsCheckableComboBox):
    """A drop-down of keys to tick."""

    def __init__(self, changed: Changed, empty_text: str) -> None:
        super().__init__()
        self.setDefaultText(empty_text)
        self.model().dataChanged.connect(changed)

    def offer(self, labels: dict[str, str]) -> None:
        """List these keys under these labels, and keep the ticks of those that stay."""
        ticked = self.value()
        self.clear()
        for key, label in labels.items():
            self.addItemWithCheckState(label, Qt.CheckState.Unchecked, key)
        self.set_value(ticked)

    def value(self) -> list[str]:
        """The keys that are ticked."""
        return list(self.checkedItemsData())

    def set_value(self, keys: list[str] | None) -> None:
        """Tick these keys, and no others."""
        for row in range(self.count()):
            self.setItemCheckState(
                row, Qt.CheckState.Checked if self.itemData(row) in (keys or []) else Qt.CheckState.Unchecked
            )


class Rasters(Checklist):
    """The project's rasters to tick, but for Hearth's own outputs."""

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
    """A layer's fields to tick."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__(changed, tr("Found by name"))

    def setLayer(self, layer: Any) -> None:
        self.offer({name: name for name in layer.fields().names()} if layer else {})


class Layer(QgsMapLayerComboBox):
    """One of the project's layers."""

    chosen = pyqtSignal(object)  # unlike layerChanged, on every change of layer and on nothing else

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        kinds = QgsMapLayerProxyModel.Filter
        filters: Any = kinds.RasterLayer  # the type of a union of flags differs between versions of QGIS
        if isinstance(parameter, QgsProcessingParameterFeatureSource):
            filters = kinds.PolygonLayer | kinds.PointLayer if POINTS in parameter.dataTypes() else kinds.PolygonLayer
        self.setFilters(filters)
        if is_optional(parameter):
            self.allow_empty()
        self._last = self.value()
        self.currentIndexChanged.connect(self._announce)
        self.layerChanged.connect(self._announce)
        self.chosen.connect(changed)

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
        return layer.id() if layer else None

    def set_value(self, layer_id: str | None) -> None:
        """Choose the layer with this id, or the blank if the project has none such."""
        self.setLayer(QgsProject.instance().mapLayer(layer_id or ""))


class Field(QgsFieldComboBox):
    """One of a layer's fields."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.setAllowEmptyFieldName(True)
        self.currentIndexChanged.connect(changed)

    def value(self) -> str | None:
        """The field's name."""
        return self.currentField() or None

    def set_value(self, name: str | None) -> None:
        """Choose the field of this name."""
        self.setField(name or "")


class Choice(QComboBox):
    """One of an enum parameter's options."""

    def __init__(self, parameter: QgsProcessingParameterEnum, changed: Changed) -> None:
        super().__init__()
        self.addItems(parameter.options())
        self.currentIndexChanged.connect(changed)

    def value(self) -> int:
        """The option's index."""
        return int(self.currentIndex())

    def set_value(self, index: int) -> None:
        """Choose the option at this index."""
        self.setCurrentIndex(index)


class Candidates(QComboBox):
    """One of the names that the inputs offer, or the first item, which leaves the choice to Hearth."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.offer([], "")
        self.currentIndexChanged.connect(changed)

    def offer(self, names: Sequence[str], found: str) -> None:
        """List these names under the one that Hearth `found`, if it found any. The user's own choice stays."""
        chosen = self.value()
        blank = tr("Found: {name}", name=found) if found and not chosen else tr("Find it")
        items = [blank, *dict.fromkeys([*names, *filter(None, [chosen])])]
        if items == [self.itemText(index) for index in range(self.count())]:
            return  # filling it again would close the list under the user's pointer
        self.blockSignals(True)
        self.clear()
        self.addItems(items)
        self.set_value(chosen)
        self.blockSignals(False)

    def value(self) -> str | None:
        """The name, unless it is left to Hearth."""
        return self.currentText() if self.currentIndex() > 0 else None

    def set_value(self, name: str | None) -> None:
        """Choose this name, even before it is on offer."""
        if name and self.findText(name) < 0:
            self.addItem(name)
        self.setCurrentIndex(self.findText(name) if name else 0)


class Switch(QCheckBox):
    """A tick box."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.toggled.connect(changed)

    def value(self) -> bool:
        """Whether it is ticked."""
        return bool(self.isChecked())

    def set_value(self, on: bool) -> None:
        """Tick or clear it."""
        self.setChecked(on)


class Number(QgsDoubleSpinBox):
    """A spin box. For an optional parameter, the step below its least value means that it is not set."""

    def __init__(self, parameter: QgsProcessingParameterNumber, changed: Changed) -> None:
        super().__init__()
        self._blank = parameter.minimum() - 0.01 if is_optional(parameter) else None
        self.setRange(parameter.minimum() if self._blank is None else self._blank, parameter.maximum())
        if self._blank is None:
            self.setClearValue(parameter.defaultValue())
        else:
            self.setClearValueMode(QgsDoubleSpinBox.ClearValueMode.MinimumValue, tr("Not set"))
        self.clear()
        self.valueChanged.connect(changed)

    def value(self) -> float | None:  # type: ignore[override]
        """The number, or None if it is not set."""
        number = super().value()
        return None if self._blank is not None and number == self.minimum() else float(number)

    def set_value(self, number: float | None) -> None:
        """Show this number, or that it is not set."""
        self.setValue(self.minimum() if number is None else number)


class File(QgsFileWidget):
    """A file or a folder."""

    def __init__(self, parameter: QgsProcessingParameterFile, changed: Changed) -> None:
        super().__init__()
        self.setFilter(parameter.fileFilter())
        if parameter.behavior() == parameter.Behavior.Folder:
            self.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.fileChanged.connect(changed)

    def value(self) -> str | None:
        """The path, without the quotes that pasting may bring."""
        return self.filePath().strip('" ') or None

    def set_value(self, path: str | None) -> None:
        """Show this path."""
        self.setFilePath(path or "")


class Text(QLineEdit):
    """A line of text."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.setPlaceholderText(parameter.help())
        self.textChanged.connect(changed)

    def value(self) -> str | None:
        """The text, or None if there is none."""
        return self.text() or None

    def set_value(self, text: str | None) -> None:
        """Show this text."""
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


def control_for(parameter: QgsProcessingParameterDefinition, changed: Changed, kind: Any = None) -> Any:
    """The widget for this parameter, of its usual kind or this one. It calls `changed` whenever its value does."""
    several_fields = isinstance(parameter, QgsProcessingParameterField) and parameter.allowMultiple()
    kind = kind or (Fields if several_fields else CONTROLS[parameter.type()])
    control = kind(parameter, lambda *_: changed())
    control.setObjectName(parameter.name())
    control.setToolTip(parameter.help())
    if isinstance(control, QComboBox):  # a long layer name must not widen the dock
        control.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return control
