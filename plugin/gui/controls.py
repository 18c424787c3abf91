"""QGIS's own widgets, one for each kind of Processing parameter, with a common `value` and `set_value`."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
)
from qgis.gui import QgsDoubleSpinBox, QgsFieldComboBox, QgsFileWidget, QgsProjectionSelectionWidget
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSizePolicy, QWidget

from ..engine.runtime.language import tr
from .layer_controls import Changed, Checklist, Layer, Layers, is_optional

NARROWEST_CONTROL_PX = 110
LARGEST_NUMBER = 1e12  # a spin box cannot take the limits of a float, which Processing gives where there are none


def narrow(control: QWidget) -> None:
    """Let a control take the width that there is, so that a long name or a high limit cannot widen the dock."""
    control.setMinimumWidth(NARROWEST_CONTROL_PX)
    control.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    if isinstance(control, QComboBox):
        control.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)


class Fields(Checklist):
    """A layer's fields to tick."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__(changed, tr("Found by name"))

    def setLayer(self, layer: Any) -> None:
        self.offer({name: name for name in layer.fields().names()} if layer else {})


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


class Choices(Checklist):
    """Any of an enum parameter's options, by index."""

    def __init__(self, parameter: QgsProcessingParameterEnum, changed: Changed) -> None:
        super().__init__(changed, tr("Tick one or more"))
        self.offer(dict(enumerate(parameter.options())))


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
        if parameter.dataType() == QgsProcessingParameterNumber.Type.Integer:
            self.setDecimals(0)
        least = max(parameter.minimum(), -LARGEST_NUMBER)
        may_be_blank = is_optional(parameter) or parameter.defaultValue() is None
        self._blank = least - 10 ** -self.decimals() if may_be_blank else None
        self.setRange(least if self._blank is None else self._blank, min(parameter.maximum(), LARGEST_NUMBER))
        if self._blank is None:
            self.setClearValue(parameter.defaultValue())
        else:
            self.setClearValueMode(QgsDoubleSpinBox.ClearValueMode.MinimumValue, tr("Not set"))
        self.clear()
        self.valueChanged.connect(changed)

    def textFromValue(self, number: float) -> str:
        """Without needless zeros: a year is not 2021.00."""
        text = super().textFromValue(number)
        return text.rstrip("0").rstrip(self.locale().decimalPoint()) if self.decimals() else text

    def value(self) -> float | None:  # type: ignore[override]
        """The number, or None if it is not set."""
        number = super().value()
        if self._blank is not None and number == self.minimum():
            return None
        return float(number) if self.decimals() else round(number)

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


class Crs(QgsProjectionSelectionWidget):
    """A coordinate reference system."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.setOptionVisible(QgsProjectionSelectionWidget.CrsOption.CrsNotSet, True)
        self.crsChanged.connect(changed)

    def value(self) -> QgsCoordinateReferenceSystem | None:
        """The system, unless none is set."""
        return self.crs() if self.crs().isValid() else None

    def set_value(self, code: str | None) -> None:
        """Choose the system with this code, such as EPSG:4326."""
        self.setCrs(QgsCoordinateReferenceSystem(code or ""))


CONTROLS: dict[str, Any] = {
    "multilayer": Layers,
    **dict.fromkeys(("raster", "source", "vector", "layer"), Layer),
    "field": Field,
    "enum": Choice,
    "boolean": Switch,
    **dict.fromkeys(("number", "distance"), Number),
    "file": File,
    "string": Text,
    "crs": Crs,
}
CONTROLS_FOR_SEVERAL: dict[str, Any] = {"field": Fields, "enum": Choices}


def control_for(parameter: Any, changed: Changed, kind: Any = None) -> Any:
    """The widget for this parameter, of its usual kind or this one. It calls `changed` whenever its value does."""
    takes_several = parameter.type() in CONTROLS_FOR_SEVERAL and parameter.allowMultiple()
    kind = kind or (CONTROLS_FOR_SEVERAL if takes_several else CONTROLS)[parameter.type()]
    control = kind(parameter, lambda *_: changed())
    control.setObjectName(parameter.name())
    control.setToolTip(f"<p>{escape(parameter.help())}</p>")  # as rich text it wraps
    narrow(control)
    return control
