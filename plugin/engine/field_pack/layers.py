"""A pack's layers: all in one UTM zone, with clean values and a name for each feature."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr, osr

from ..destination import without_clashes
from ..geometry.geodesy import WGS84, check_crs, reference_system, to_degrees
from ..geometry.repair import repaired
from ..geometry.zones import LONGEST_EDGE_M
from ..runtime.errors import CrsError
from ..runtime.gdal_scope import quietly
from ..runtime.language import stored, tr

LONGEST_EDGE_DEGREES = 0.005  # about LONGEST_EDGE_M
LABEL = "label"
PAGE = "page"
GEOPACKAGE_COLUMNS = ("fid", "geom")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
Column = NDArray[Any]  # floats with NaN for a blank, or text with "" for one


class Kind(Enum):
    """What a layer is. Its table is named as the member is, in lower case."""

    AREAS = stored("Work areas")
    SETTLEMENTS = stored("Settlements")
    CATCHMENTS = stored("Catchments")
    SITES = stored("New sites")
    FACILITIES = stored("Facilities")
    ZONES = stored("Zones")
    ROADS = stored("Roads")
    RIVERS = stored("Rivers")
    BUILDINGS = stored("Buildings")

    @property
    def table(self) -> str:
        """Its name in the pack's GeoPackage."""
        return self.name.lower()


class GivenLayer(NamedTuple):
    """A layer as the user gave it. Sequences have an entry for each feature."""

    title: str
    crs: str
    shapes: Sequence[bytes]  # WKB, or nothing
    columns: Mapping[str, Sequence[object]]  # with None for NULL
    names: Sequence[object]
    codes: Sequence[str]  # what to call a feature that has no name


def clean_text(value: object) -> str:
    """On one line, and without the control characters that would break a workbook, GPX or KML."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else " ".join(NOT_IN_XML.sub(" ", str(value)).split())


def _column(values: Sequence[object]) -> Column:
    """Whole numbers beyond a float's digits are codes, and so are text."""
    known = [value for value in values if value is not None]
    if all(isinstance(value, float) or (isinstance(value, int) and abs(value) < 1e15) for value in known):
        numbers = np.array([math.nan if value is None else value for value in values], float)
        return np.where(np.isfinite(numbers), numbers, np.nan)
    return np.array([clean_text(value) for value in values], object)


@dataclass(frozen=True)
class PackLayer:
    """Features in the pack's `crs`. A shape is None if the feature has none."""

    kind: Kind
    crs: str
    shapes: Sequence[ogr.Geometry | None]
    columns: Mapping[str, Column]
    names: Sequence[str]  # "" for a feature with none
    codes: Sequence[str]
    pages: NDArray[np.floating] | None = None  # of the atlas, for the areas

    def numbers(self, field: str) -> NDArray[np.floating]:
        """One field, or all NaN if there is no such field of numbers."""
        values = self.columns.get(field)
        return values if values is not None and values.dtype.kind == "f" else np.full(len(self.shapes), np.nan)

    def with_columns(self, added: Mapping[str, Column]) -> PackLayer:
        """With those of these fields that it lacks."""
        own = {name.lower() for name in self.columns}
        missing = {name: values for name, values in added.items() if name.lower() not in own}
        return replace(self, columns={**self.columns, **missing})

    def only(self, chosen: Iterable[int]) -> PackLayer:
        """The features at these positions."""
        chosen = list(chosen)
        return replace(
            self,
            shapes=[self.shapes[index] for index in chosen],
            columns={name: values[chosen] for name, values in self.columns.items()},
            names=[self.names[index] for index in chosen],
            codes=[self.codes[index] for index in chosen],
        )

    @cached_property
    def positions(self) -> NDArray[np.floating]:
        """Longitudes and latitudes, as two rows, of a point on each shape. NaN where there is no shape.

        Hearth's own layers have such a point among the homes, as `lon` and `lat`. It is taken if it is on the shape.
        """
        longitude = self.numbers("lon")
        latitude = self.numbers("lat")
        transform = osr.CoordinateTransformation(reference_system(WGS84), reference_system(self.crs))
        points = np.full((2, len(self.shapes)), np.nan)
        for index, shape in enumerate(self.shapes):
            if shape:
                own = _point_at(longitude[index], latitude[index], transform)
                points[:, index] = (own if own and shape.Intersects(own) else shape.PointOnSurface()).GetPoint_2D()
        located = ~np.isnan(points[0])
        points[:, located] = to_degrees(points[0, located], points[1, located], self.crs)
        return points

    def table(self) -> dict[str, Column]:
        """The fields to write: each feature's `label`, any `page`, its own fields, and its position."""
        first = {LABEL: np.array(self.names, object), **({} if self.pages is None else {PAGE: self.pages})}
        last = dict(zip(("longitude", "latitude"), self.positions))
        own_names = without_clashes(list(self.columns), [*first, *last, *GEOPACKAGE_COLUMNS])
        return {**first, **dict(zip(own_names, self.columns.values())), **last}


def _point_at(longitude: float, latitude: float, transform: osr.CoordinateTransformation) -> ogr.Geometry | None:
    if not (abs(longitude) <= 360 and abs(latitude) <= 90):
        return None
    point = ogr.Geometry(ogr.wkbPoint)
    point.AddPoint_2D(longitude, latitude)
    with suppress(RuntimeError), quietly():
        point.Transform(transform)
        return point
    return None


def _flat_shape(wkb: bytes) -> ogr.Geometry | None:
    """Polygons are repaired, and lose any part that has no area."""
    if not wkb:
        return None
    shape = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry()
    shape.FlattenTo2D()
    if shape.GetDimension() == 2:
        shape = repaired(wkb)
        return ogr.ForceToMultiPolygon(shape) if shape.GetArea() else None
    return None if shape.IsEmpty() else shape


def brought_to(crs: str, kind: Kind, given: GivenLayer, *, drop_far: bool = False) -> PackLayer:
    """The layer in the pack's `crs`. With `drop_far`, a feature that has no place there just loses its shape."""
    check_crs(given.title, given.crs)
    own = reference_system(given.crs)
    transform = osr.CoordinateTransformation(own, reference_system(crs))
    longest_edge = LONGEST_EDGE_DEGREES if own.IsGeographic() else LONGEST_EDGE_M / own.GetLinearUnits()

    def moved(wkb: bytes) -> ogr.Geometry | None:
        shape = _flat_shape(wkb)
        if shape is None:
            return None
        try:
            if own.IsGeographic() and np.abs(shape.GetEnvelope()).max() > 360:
                raise RuntimeError(own.GetName())
            shape.Segmentize(longest_edge)
            shape.Transform(transform)
        except RuntimeError as error:
            if drop_far:
                return None
            raise CrsError(
                tr(
                    "Some of '{layer}' lies far from the rest of the plan. Select what belongs to it, or correct the "
                    "layer's coordinate reference system.",
                    layer=given.title,
                )
            ) from error
        return shape

    with quietly():
        shapes = list(map(moved, given.shapes))
    columns = {clean_text(name): _column(values) for name, values in given.columns.items()}
    return PackLayer(kind, crs, shapes, columns, list(map(clean_text, given.names)), given.codes)
