"""An algorithm's parameters as plain values that a background thread may keep."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import (
    NULL,
    QgsMapLayer,
    QgsMultiBandColorRenderer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..engine.errors import HearthError, ImageryError
from ..engine.imagery.image import ImageSource
from .features import Features, crs_text

Option = TypeVar("Option", bound=Enum)


def _image_source(layer: QgsRasterLayer) -> ImageSource:
    if layer.providerType() != "gdal":
        raise ImageryError(
            f"'{layer.name()}' is an online or virtual layer, and Hearth reads files. "
            "Save the part that you need as a GeoTIFF with Export > Save As."
        )
    renderer = layer.renderer()
    if isinstance(renderer, QgsMultiBandColorRenderer):
        shown = renderer.redBand(), renderer.greenBand(), renderer.blueBand()
        if min(shown) > 0 and shown != (1, 2, 3):  # 1, 2, 3 is QGIS's guess, which the file's band names may better
            return ImageSource(layer.source(), layer.name(), crs_text(layer.crs()), shown)
    return ImageSource(layer.source(), layer.name(), crs_text(layer.crs()))


def _described(layer: QgsMapLayer) -> str:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    details = [Path(parts.get("path") or "").name, parts.get("layerName"), layer.crs().authid()]
    if isinstance(layer, QgsVectorLayer) and layer.subsetString():
        details.append("filtered")
    return f"{layer.name()} ({', '.join(filter(None, details))})"


class Inputs:
    def __init__(
        self, algorithm: QgsProcessingAlgorithm, values: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self._algorithm, self._values, self._context = algorithm, values, context
        self.files: set[Path] = set()  # no output may replace these files, or these file/table pairs
        self._layer_names: dict[str, str] = {}

    def record(self) -> list[tuple[str, str]]:
        """What it takes to repeat the run. Files go by name alone, since a report gets sent on."""
        rows = []
        for definition in self._algorithm.parameterDefinitions():
            name, hidden = definition.name(), definition.flags() & QgsProcessingParameterDefinition.Flag.FlagHidden
            if definition.isDestination() or hidden or not (self.given(name) or definition.defaultValue() is not None):
                continue
            if name in self._layer_names:
                value = self._layer_names[name]
            elif definition.type() == "enum":
                value = definition.options()[self._as("Enum", name)]
            elif definition.type() == "field":
                value = ", ".join(self.fields(name))
            elif definition.type() == "number":
                value = f"{self.number(name):g}"
            else:
                value = Path(self.text(name)).name if definition.type() == "file" else self.text(name)
            rows.append((definition.description(), value))
        return rows

    def _as(self, kind: str, name: str) -> Any:
        return getattr(self._algorithm, f"parameterAs{kind}")(self._values, name, self._context)

    def label(self, name: str) -> str:
        return str(self._algorithm.parameterDefinition(name).description())

    def given(self, name: str) -> bool:
        value = self._values.get(name)
        return not (value is None or value == NULL or (isinstance(value, (str, list)) and not value))

    def _unreadable(self, name: str) -> HearthError:
        return HearthError(f"Cannot open the layer for '{self.label(name)}'. Check that its file is there and whole.")

    def _protect(self, layer: QgsMapLayer) -> None:
        parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
        if parts.get("path"):
            path = Path(parts["path"]).resolve()
            self.files |= {path, path / str(parts.get("layerName") or path.stem)}

    def text(self, name: str) -> str:
        return str(self._as("String", name)).strip()

    def field(self, name: str) -> str:
        return str(self._as("String", name))

    def fields(self, name: str) -> list[str]:
        return list(self._as("Strings" if hasattr(self._algorithm, "parameterAsStrings") else "Fields", name))

    def number(self, name: str) -> float:
        return float(self._as("Double", name))

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.given(name) else None

    def choice(self, name: str, options: type[Option]) -> Option:
        return list(options)[self._as("Enum", name)]

    def file(self, name: str) -> Path | None:
        if not self.given(name):
            return None
        path = Path(self._as("File", name))
        self.files.add(path.resolve())
        return path

    def _rasters(self, name: str, layers: list[Any], expected: int) -> list[ImageSource]:
        # QGIS drops from a list what it cannot load, and a missing tile must not pass for unseen land.
        if len(layers) < expected or not all(isinstance(layer, QgsRasterLayer) and layer.isValid() for layer in layers):
            raise self._unreadable(name)
        for layer in layers:
            self._protect(layer)
        self._layer_names[name] = "; ".join(map(_described, layers))
        return [_image_source(layer) for layer in layers]

    def raster(self, name: str) -> ImageSource | None:
        return self.required_raster(name) if self.given(name) else None

    def required_raster(self, name: str) -> ImageSource:
        return self._rasters(name, [self._as("RasterLayer", name)], 1)[0]

    def rasters(self, name: str) -> list[ImageSource]:
        if not self.given(name):
            return []
        value = self._values[name]
        return self._rasters(name, self._as("LayerList", name), len(value) if isinstance(value, list) else 1)

    def features(self, name: str) -> Features | None:
        return self.required_features(name) if self.given(name) else None

    def required_features(self, name: str) -> Features:
        value = self._values.get(name)
        part = value if isinstance(value, QgsProcessingFeatureSourceDefinition) else None
        layer = self._algorithm.parameterAsVectorLayer({name: part.source if part else value}, name, self._context)
        if layer is None or not layer.isValid():
            raise self._unreadable(name)
        self._protect(layer)
        self._layer_names[name] = _described(layer) + (
            ", selected features" if part and part.selectedFeaturesOnly else ""
        )
        return Features(layer, part)

    def counted_features(self, name: str, field_name: str) -> tuple[Features, str] | None:
        """A layer and its field of counts, which make sense only together."""
        features, field = self.features(name), self.field(field_name)
        if features and not field:
            raise HearthError(f"Choose the field of '{features.name}' that holds its counts, or leave that layer out.")
        return (features, field) if features else None
