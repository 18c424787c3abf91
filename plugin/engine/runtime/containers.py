"""Writing one layer into a file that may hold others."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal

from .errors import OutputError, listing
from .language import tr
from .staging import scratch_beside, staged

DATABASES = (".gpkg", ".sqlite")  # in which one layer can be replaced, in a transaction


def layers_in(path: Path) -> list[str]:
    """The names of a file's vector layers, if GDAL finds any."""
    try:
        store = gdal.OpenEx(str(path), gdal.OF_VECTOR)
    except RuntimeError:
        return []
    return [store.GetLayer(index).GetName() for index in range(store.GetLayerCount())]


def takes_layers(path: Path) -> bool:
    """Whether this is a database that exists, so that a layer goes into it and does not replace it."""
    return path.suffix.lower() in DATABASES and path.is_file() and path.stat().st_size > 0


def _has_table(path: Path, name: str) -> bool:
    try:
        store = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_RASTER)
        tables = store.ExecuteSQL("SELECT name FROM sqlite_master WHERE type = 'table'")
    except RuntimeError:
        return False  # writing will say what is wrong with it
    names = [row.GetField(0).lower() for row in tables]
    store.ReleaseResultSet(tables)
    return name.lower() in names


def check_name_is_free(path: Path, layer: str) -> None:
    """Refuse a layer's name if a raster in that database has it."""
    if takes_layers(path) and layer.lower() not in map(str.lower, layers_in(path)) and _has_table(path, layer):
        raise OutputError(
            tr(
                "{path} already has a raster or table called '{layer}'. Name another: '{path}|layername=NAME'.",
                path=path.name,
                layer=layer,
            )
        )


def check_nothing_is_lost(path: Path, own_layers: Collection[str] = ()) -> None:
    """Refuse a file that can only be written whole, as a workbook, if it has several layers and not just our own."""
    names = layers_in(path) if path.is_file() and not takes_layers(path) else []
    if len(names) > 1 and not set(names).issubset(own_layers):
        raise OutputError(
            tr(
                "{path} holds the layers {names}, which would be lost. Choose another file name.",
                path=path.name,
                names=listing(names),
            )
        )


def _put_into(path: Path, layer: str, written: Path) -> None:
    try:
        store = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_RASTER | gdal.OF_UPDATE)
        gdal.VectorTranslate(store, str(written), options=["-overwrite", "-ds_transaction", "-nln", layer])
    except RuntimeError as error:
        raise OutputError(
            tr(
                "Cannot add a layer to {path} ({error}). Close it wherever it is open, or choose another name.",
                path=path,
                error=error,
            )
        ) from error
    finally:
        store = None  # closes the file


@contextmanager
def staged_layer(path: Path, layer: str) -> Iterator[Path]:
    """Like `staged`, for a file of one layer. A database at `path` gains that layer, and keeps all its others."""
    if path.suffix.lower() not in DATABASES:
        with staged(path) as partial:
            yield partial
        return
    with scratch_beside(path) as folder:
        written = folder / f"{layer}{path.suffix}"  # QGIS names a layer for its file
        yield written
        if takes_layers(path):
            _put_into(path, layer, written)
            return
        with staged(path) as partial:
            written.replace(partial)
