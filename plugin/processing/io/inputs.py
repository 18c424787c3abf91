"""An algorithm's parameters as plain values that a background thread may keep."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import (
    NULL,
    QgsFeedback,
    QgsMapLayer,
    QgsMultiBandColorRenderer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt, QUrl, QUrlQuery

from ...engine.buildings.footprints.files import delivered_file, is_openstreetmap
from ...engine.credits import Credit, Role, credit_in
from ...engine.imagery.image import Image, ImageSource, not_a_file
from ...engine.imagery.scenes import container
from ...engine.runtime.containers import layers_in, takes_layers
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import figure_of, tr
from ...engine.runtime.memory import small_block_cache
from .features import Features, crs_text
from .footprints import LayerFootprints
from .online import OnlineImage

Option = TypeVar("Option", bound=Enum)

MANY_FILES = 50


def listed(value: Any) -> list[Any]:
    """The value of a parameter that takes one item or several."""
    return value if isinstance(value, list) else [value] if value else []


def opening(values: list[Any]) -> AbstractContextManager[None]:
    """For while QGIS opens these. It reads each new file for a histogram, and GDAL would keep all that it decoded."""
    return small_block_cache() if sum(isinstance(value, str) for value in values) > MANY_FILES else nullcontext()


def is_product(value: Any) -> bool:
    """Whether this is the path of a folder or zip, as Sentinel-2 products come."""
    return isinstance(value, str) and Path(value).exists() and container(value) is not None


def _file_of(layer: QgsRasterLayer) -> str | None:
    """QGIS opens MBTiles with its provider for online tiles."""
    if layer.providerType() == "gdal":
        return str(layer.source())
    query = QUrlQuery(layer.source())
    url = query.queryItemValue("url", QUrl.ComponentFormattingOption.FullyDecoded)
    return (QUrl(url).toLocalFile() or url) if query.queryItemValue("type") == "mbtiles" else None


def _image_source(layer: QgsRasterLayer) -> ImageSource:
    path = _file_of(layer)
    renderer = layer.renderer()
    bands: tuple[int, ...] = ()
    if path is None:
        raise not_a_file(layer.name())
    if isinstance(renderer, QgsMultiBandColorRenderer):
        shown = renderer.redBand(), renderer.greenBand(), renderer.blueBand()
        if min(shown) > 0 and shown != (1, 2, 3):  # 1, 2, 3 is QGIS's guess, which the file's band names may better
            bands = shown
    nodata = next((span.min() for span in layer.dataProvider().userNoDataValues(1) if span.min() == span.max()), None)
    return ImageSource(path, layer.name(), crs_text(layer.crs()), bands, nodata)


def _described(layer: QgsMapLayer) -> str:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    details = [Path(parts.get("path") or "").name, parts.get("layerName"), layer.crs().authid()]
    if isinstance(layer, QgsVectorLayer) and layer.subsetString():
        details.append(tr("filtered"))
    return f"{layer.name()} ({', '.join(filter(None, details))})"


def _credit(layer: QgsMapLayer) -> Credit:
    """What the layer's file says of itself, and then what its Metadata page does."""
    metadata = layer.metadata()
    starts = [period.begin() for period in metadata.extent().temporalExtents() if period.begin().isValid()]
    served: Any = layer.serverProperties()
    served = served if hasattr(served, "attribution") else layer  # QGIS 3.38 moved it; online layers state it there
    stated = Credit(
        title=metadata.title() or layer.name(),
        attribution="; ".join(metadata.rights()) or served.attribution(),
        licence="; ".join(metadata.licenses()),
        date=starts[0].toString("yyyy-MM-dd") if starts else "",
    )
    return credit_in(layer.source()).filled_from(stated) if layer.providerType() in ("gdal", "ogr") else stated


class Inputs:
    """Reads parameters by name on the main thread, and notes the files that they name."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        values: dict[str, Any],
        context: QgsProcessingContext,
        feedback: Any = None,
    ) -> None:
        self._feedback = feedback
        self._algorithm = algorithm
        self._values = values
        self._context = context
        self.files: set[Path] = set()  # no output may replace these files, or these file/table pairs
        self._layer_names: dict[str, str] = {}
        self._delivered: dict[str, Path] = {}
        self._layers: dict[str, list[QgsMapLayer]] = {}

    def record(self) -> list[tuple[str, str]]:
        """What it takes to repeat the run. Files go by name alone, since a report gets sent on."""
        rows = []
        for definition in self._algorithm.parameterDefinitions():
            name = definition.name()
            hidden = definition.flags() & QgsProcessingParameterDefinition.Flag.FlagHidden
            if definition.isDestination() or hidden or not (self.given(name) or definition.defaultValue() is not None):
                continue
            if name in self._layer_names:
                value = self._layer_names[name]
            elif isinstance(definition, QgsProcessingParameterEnum):
                value = definition.options()[self._algorithm.parameterAsEnum(self._values, name, self._context)]
            elif definition.type() == "field":
                value = ", ".join(self.fields(name))
            elif definition.type() == "number":
                value = figure_of(self.number(name), "g")
            elif definition.type() == "boolean":
                value = tr("yes") if self.switch(name) else tr("no")
            else:
                value = Path(self.text(name)).name if definition.type() == "file" else self.text(name)
            rows.append((definition.description(), value))
        return rows

    def credits(self, name: str, role: Role | None) -> list[Credit]:
        """Those of the layers or the file that have been read from this parameter."""
        credits = list(map(_credit, self._layers.get(name, [])))
        if path := self._delivered.get(name):
            credits.append(credit_in(path).filled_from(Credit(title=path.name)))
        return [replace(credit, role=role) for credit in credits]

    def label(self, name: str) -> str:
        """What the user sees the parameter called."""
        return str(self._algorithm.parameterDefinition(name).description())

    def given(self, name: str) -> bool:
        """Whether the parameter has a value of its own."""
        value = self._values.get(name)
        return not (value is None or value == NULL or (isinstance(value, (str, list)) and not value))

    def _unreadable(self, name: str) -> HearthError:
        return HearthError(
            tr("Cannot open the layer for '{label}'. Check that its file is there and whole.", label=self.label(name))
        )

    def _protect(self, layer: QgsMapLayer) -> None:
        parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
        if parts.get("path"):
            path = Path(parts["path"]).resolve()
            names = [parts["layerName"]] if parts.get("layerName") else []
            if not names and takes_layers(path):
                names = layers_in(path)
            self.files |= {path, *(path / name.lower() for name in names)}

    def text(self, name: str) -> str:
        """Text, without spaces at its ends."""
        return str(self._algorithm.parameterAsString(self._values, name, self._context)).strip()

    def field(self, name: str) -> str:
        """A field's name, or nothing."""
        return str(self._algorithm.parameterAsString(self._values, name, self._context))

    def fields(self, name: str) -> list[str]:
        """The names of several fields."""
        read = getattr(self._algorithm, "parameterAsStrings", self._algorithm.parameterAsFields)  # its name from 3.32
        return list(read(self._values, name, self._context))

    def number(self, name: str) -> float:
        """A number, or the parameter's default."""
        return float(self._algorithm.parameterAsDouble(self._values, name, self._context))

    def optional_number(self, name: str) -> float | None:
        """A number, if one is given."""
        return self.number(name) if self.given(name) else None

    def switch(self, name: str) -> bool:
        """A boolean."""
        return bool(self._algorithm.parameterAsBoolean(self._values, name, self._context))

    def choice(self, name: str, options: type[Option]) -> Option:
        """The member of the enum that the parameter was made from."""
        return list(options)[self._algorithm.parameterAsEnum(self._values, name, self._context)]

    def crs(self, name: str) -> str:
        """A coordinate reference system as WKT, or nothing if none is given."""
        crs = self._algorithm.parameterAsCrs(self._values, name, self._context)
        if self.given(name) and not crs.isValid() and not isinstance(self._values[name], type(crs)):
            raise HearthError(
                tr("'{text}' is no coordinate reference system. Give a code such as EPSG:32748.", text=self.text(name))
            )
        return crs_text(crs)

    def file(self, name: str) -> Path | None:
        """A file or folder, if one is given."""
        if not self.given(name):
            return None
        path = Path(self._algorithm.parameterAsFile(self._values, name, self._context))
        self.files.add(path.resolve())
        return path

    def _rasters(self, name: str, layers: list[Any], expected: int) -> list[QgsRasterLayer]:
        # QGIS drops from a list what it cannot load, and a missing tile must not pass for unseen land.
        if len(layers) < expected or not all(isinstance(layer, QgsRasterLayer) and layer.isValid() for layer in layers):
            raise self._unreadable(name)
        for layer in layers:
            self._protect(layer)
        self._layer_names[name] = "; ".join(map(_described, layers))
        self._layers[name] = layers
        return layers

    def raster(self, name: str) -> ImageSource | None:
        """A raster file, if one is given."""
        return self.required_raster(name) if self.given(name) else None

    def required_raster(self, name: str) -> ImageSource:
        """A raster file."""
        return _image_source(
            self._rasters(name, [self._algorithm.parameterAsRasterLayer(self._values, name, self._context)], 1)[0]
        )

    def _raster_list(self, name: str, values: list[Any]) -> list[QgsRasterLayer]:
        with opening(values):
            layers = self._algorithm.parameterAsLayerList({name: values}, name, self._context) if values else []
        return self._rasters(name, layers, len(values))

    def raster_layers(self, name: str) -> list[QgsRasterLayer]:
        """Any number of live layers, of which the work may keep only copies."""
        return self._raster_list(name, listed(self._values.get(name)))

    def rasters(self, name: str) -> list[ImageSource]:
        """Any number of raster files."""
        return [_image_source(layer) for layer in self.raster_layers(name)] if self.given(name) else []

    def imagery(self, name: str) -> list[ImageSource | Image]:
        """Files, online layers and Sentinel-2 products."""
        values = listed(self._values[name]) if self.given(name) else []
        products = [ImageSource(value, Path(value).name) for value in values if is_product(value)]
        layers = self._raster_list(name, [value for value in values if not is_product(value)])
        self._layer_names[name] = "; ".join(
            filter(None, [self._layer_names[name], *(source.name for source in products)])
        )
        online = {
            layer.id(): self._online(layer) for layer in layers if layer.providerType() == "wms" and not _file_of(layer)
        }
        return [*(online.get(layer.id()) or _image_source(layer) for layer in layers), *products]

    def _online(self, layer: QgsRasterLayer) -> OnlineImage:
        bounds = ("AREA", "ZONES", "SURVEY", "MARKS", "FALSE_ALARMS")
        around = [self.required_features(name) for name in bounds if self.given(name)]
        image = OnlineImage(layer, [(features.extent, features.crs) for features in around])
        self.cancel_too(image.feedback)
        return image

    def cancel_too(self, downloads: QgsFeedback) -> None:
        """Have a provider stop waiting for its server when the run is cancelled."""
        if self._feedback:
            self._feedback.canceled.connect(downloads.cancel, Qt.ConnectionType.DirectConnection)

    def features(self, name: str) -> Features | None:
        """A vector layer, if one is given."""
        return self.required_features(name) if self.given(name) else None

    def required_features(self, name: str) -> Features:
        """A vector layer, or its selected features if those were asked for."""
        value = self._values.get(name)
        part = value if isinstance(value, QgsProcessingFeatureSourceDefinition) else None
        layer = self._algorithm.parameterAsVectorLayer({name: part.source if part else value}, name, self._context)
        if layer is None or not layer.isValid():
            raise self._unreadable(name)
        self._protect(layer)
        self._layer_names[name] = _described(layer) + (
            tr(", selected features") if part and part.selectedFeaturesOnly else ""
        )
        self._layers[name] = [layer]
        return Features(layer, part)

    def _delivered_file(self, name: str) -> Path | None:
        value = self._values.get(name)
        path = delivered_file(str(value)) if isinstance(value, (str, Path)) else None
        if path:
            self.files.add(path.resolve())
            self._layer_names[name] = path.name
            self._delivered[name] = path
        return path

    def footprints(self, name: str) -> Path | LayerFootprints:
        """Polygons or points: their file, if it is one that QGIS misreads; else their layer."""
        if path := self._delivered_file(name):
            return path
        layer = self.required_features(name)
        path = delivered_file(layer.whole_source)
        # A table that the user has given a CRS stays as they set it up.
        return path if path and (is_openstreetmap(path) or not layer.crs.isValid()) else LayerFootprints(layer)

    def building_data(self, name: str) -> Path | LayerFootprints | ImageSource | None:
        """Footprints, points or a raster, if any is given."""
        if not self.given(name):
            return None
        if not self._delivered_file(name):
            layer = self._algorithm.parameterAsLayer(self._values, name, self._context)
            if isinstance(layer, QgsRasterLayer):
                return _image_source(self._rasters(name, [layer], 1)[0])
        return self.footprints(name)

    def counted_features(self, name: str, field_name: str) -> tuple[Features, str] | None:
        """A layer and its field of counts, which make sense only together."""
        features = self.features(name)
        field = self.field(field_name)
        if features and not field:
            raise HearthError(
                tr(
                    "Choose the field of '{features}' that holds its counts, or leave that layer out.",
                    features=features.name,
                )
            )
        return (features, field) if features else None
