"""Polygon layers as the main job takes them: from QGIS, or from any file that GDAL opens."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Protocol, Union

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from .census.counts import parse_counts
from .census.names import zone_names
from .census.table import find_column
from .geometry.zones import Zones
from .runtime.errors import ZoneError, listing
from .runtime.gdal_scope import quietly
from .runtime.language import tr


class Layer(Protocol):
    """Polygons with their attributes. Every sequence has an entry for each feature, in the layer's order."""

    name: str

    @property
    def columns(self) -> Mapping[str, Sequence[object]]:
        """The values of each field, with None for NULL."""

    @property
    def names(self) -> list[str]:
        """What to call each feature in a message."""

    @property
    def zones(self) -> Zones:
        """The polygons."""


LayerSource = Union[str, Path, Layer]


def damaged(layer: str) -> ZoneError:
    """The error for a layer that opens, but cannot be read to its end."""
    return ZoneError(
        tr("'{layer}' is damaged or cut short. Copy or download it again, with all its files.", layer=layer)
    )


def no_count_field(layer: str) -> ZoneError:
    """The error for a layer of counts that came without the name of their field."""
    return ZoneError(
        tr("Choose the field of '{features}' that holds its counts, or leave that layer out.", features=layer)
    )


class FileLayer:
    """A vector file read whole. `source` is its path, or FILE|layername=NAME as QGIS writes it."""

    def __init__(self, source: str | Path) -> None:
        self.path = Path(str(source).partition("|")[0])
        _store, layer = open_vector(source)
        try:
            self.rows: list[ogr.Feature] = list(layer)
            system = layer.GetSpatialRef()
        except RuntimeError as error:
            raise damaged(str(self.path)) from error
        self.name: str = layer.GetName()
        self.crs: str = system.ExportToWkt() if system else ""
        self.field_types: dict[str, int] = {field.name: field.GetType() for field in layer.schema}
        self.columns = {name: [row.GetField(index) for row in self.rows] for index, name in enumerate(self.field_types)}
        self.names = zone_names(self.columns, [row.GetFID() for row in self.rows])

    @cached_property
    def shapes(self) -> list[bytes]:
        """Each feature's WKB, which is empty if it has no geometry."""
        geometries = (row.GetGeometryRef() for row in self.rows)
        return [bytes(geometry.ExportToIsoWkb(ogr.wkbNDR)) if geometry else b"" for geometry in geometries]

    @cached_property
    def zones(self) -> Zones:
        """The polygons."""
        return Zones(self.name, self.crs, self.shapes, self.names)


def _layer_in(store: gdal.Dataset, path: str, wanted: str) -> ogr.Layer:
    layers = {layer.GetName(): layer for layer in map(store.GetLayer, range(store.GetLayerCount()))}
    if wanted in layers:
        return layers[wanted]
    if len(layers) == 1 and not wanted:
        return store.GetLayer(0)
    raise ZoneError(
        tr(
            "'{path}' has the layers {names}. Name one: '{path}|layername=NAME'.",
            path=path,
            names=listing(list(layers)),
        )
    )


def open_vector(source: str | Path) -> tuple[gdal.Dataset, ogr.Layer]:
    """A file, which must be kept while its layer is used, and that layer."""
    path, _, wanted = str(source).partition("|layername=")
    try:
        store = gdal.OpenEx(f"/vsizip/{path}" if path.lower().endswith(".zip") else path, gdal.OF_VECTOR)
    except RuntimeError as error:
        cause = str(error).removesuffix(": Success.")  # the C library's word where a file merely ends early
        raise ZoneError(
            tr("Cannot open '{path}' ({error}). Check that the file is there and whole.", path=path, error=cause)
        ) from error
    try:
        return store, _layer_in(store, path, wanted)
    except RuntimeError as error:
        raise damaged(path) from error


def layer_metadata(source: str) -> dict[str, str]:
    """The metadata items of a GeoPackage's layer, whatever filter follows its name. Other sources have none."""
    path, *options = source.split("|")
    named = [option for option in options if option.startswith("layername=")]
    if path.lower().endswith(".gpkg"):
        with suppress(ZoneError), quietly():
            _store, layer = open_vector("|".join([path, *named]))
            return dict(layer.GetMetadata())
    return {}


def open_layer(source: LayerSource) -> Layer:
    """The layer itself, or the one at that path."""
    return FileLayer(source) if isinstance(source, (str, Path)) else source


def counts_in(layer: Layer, field: str) -> NDArray[np.float64]:
    """One field read as counts, with NaN for a blank. The layer's other fields play no part."""
    values = layer.columns[find_column(layer.columns, field, layer.name)]
    return parse_counts(values, layer.names, field, layer.name)
