"""Fetched features as layers of a GeoPackage, in degrees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from osgeo import ogr

from ..geometry.geodesy import WGS84, reference_system
from ..runtime.staging import staged

Row = tuple[ogr.Geometry, Sequence[object]]  # a shape, and a value or None for each field


@contextmanager
def new_geopackage(path: Path) -> Iterator[ogr.DataSource]:
    """An empty file, which gets its name when the block ends well. Its layers must not be used after that."""
    with staged(path) as partial:
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(partial))
        try:
            yield store
        finally:  # a traceback would keep it open, and Windows cannot delete an open file
            getattr(store, "Close", store.Destroy)()  # its name from GDAL 3.8


def write_layer(
    store: ogr.DataSource, name: str, kind: int, fields: Mapping[str, int], rows: Iterable[Row]
) -> ogr.Layer:
    """Add a layer of this kind of shape, whose fields have these OGR types."""
    layer = store.CreateLayer(name, reference_system(WGS84), kind)
    for field_name, field_type in fields.items():
        layer.CreateField(ogr.FieldDefn(field_name, field_type))
    definition = layer.GetLayerDefn()
    store.StartTransaction()
    for shape, values in rows:
        feature = ogr.Feature(definition)
        feature.SetGeometry(shape)
        for index, value in enumerate(values):
            if value is not None:
                feature.SetField(index, value)
        layer.CreateFeature(feature)
    store.CommitTransaction()
    return layer
