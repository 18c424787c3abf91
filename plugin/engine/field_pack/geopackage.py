"""A pack's layers as one GeoPackage, which both the atlas and QField draw."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from osgeo import ogr

from ..geometry.geodesy import reference_system
from .layers import Column, Kind
from .plan import Plan

MULTIPLE_BY_DIMENSION = (ogr.wkbMultiPoint, ogr.wkbMultiLineString, ogr.wkbMultiPolygon)
DECIMALS = 6  # a phone shows all that there are


def _field_type(values: Column) -> int:
    if values.dtype.kind != "f":
        return int(ogr.OFTString)
    known = values[~np.isnan(values)]
    return int(ogr.OFTInteger64 if len(known) and not (known % 1).any() and np.abs(known).max() < 1e15 else ogr.OFTReal)


def _cells(values: Column) -> list[object]:
    """With None for a blank."""
    if values.dtype.kind != "f":
        return [text or None for text in values]
    return np.where(np.isnan(values), None, values.round(DECIMALS)).tolist()  # type: ignore[call-overload]


def _write_table(
    store: ogr.DataSource,
    kind: Kind,
    crs: str,
    dimension: int,
    shapes: Iterable[ogr.Geometry | None],
    columns: Mapping[str, Column],
) -> None:
    shape_type = MULTIPLE_BY_DIMENSION[dimension]
    table = store.CreateLayer(kind.table, reference_system(crs), shape_type)
    for name, values in columns.items():
        table.CreateField(ogr.FieldDefn(name, _field_type(values)))
    definition = table.GetLayerDefn()
    table.StartTransaction()
    for shape, *cells in zip(shapes, *map(_cells, columns.values())):
        if not shape:
            continue
        row = ogr.Feature(definition)
        row.SetGeometry(shape if shape.GetGeometryType() == shape_type else ogr.ForceTo(shape, shape_type))
        for index, cell in enumerate(cells):
            if cell is not None:
                row.SetField(index, cell)
        table.CreateFeature(row)
    table.CommitTransaction()


def write_geopackage(plan: Plan, path: Path) -> list[Kind]:
    """Write a table for each layer that has any shape, and return their kinds."""
    written = []
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    try:
        for kind, layer in plan.layers.items():
            if first := next(filter(None, layer.shapes), None):
                _write_table(store, kind, plan.crs, first.GetDimension(), layer.shapes, layer.table())
                written.append(kind)
        if plan.buildings:
            shapes = map(ogr.CreateGeometryFromWkb, plan.buildings.outlines.shapes(plan.crs))
            _write_table(store, Kind.BUILDINGS, plan.crs, 2, shapes, plan.buildings.columns)
            written.append(Kind.BUILDINGS)
    finally:
        del store
    return written
