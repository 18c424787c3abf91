"""Writing one layer into a file that may hold others."""

from __future__ import annotations

import traceback
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Callable, NamedTuple

from osgeo import gdal

from .errors import OutputError, listing
from .gdal_scope import quietly
from .language import tr

DATABASES = (".gpkg", ".sqlite")  # in which one layer can be replaced, in a transaction


class LayerChange(NamedTuple):
    """A layer to put into a database, or to take out of it."""

    name: str
    source: Path | None  # the file that holds it; None to take it out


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


def _change(store: gdal.Dataset, change: LayerChange) -> None:
    if change.source:
        no_commits = ["-gt", "0", "-lyr_transaction"]  # old GDAL would else commit as it drops the earlier layer
        gdal.VectorTranslate(store, str(change.source), options=["-overwrite", *no_commits, "-nln", change.name])
        store.FlushCache()
    else:
        store.DeleteLayer(change.name)


def _try_writing(store: gdal.Dataset, path: Path) -> None:
    store.ExecuteSQL("CREATE TABLE hearth_trial (never_committed)")


def _in_transactions(paths: Collection[Path], write: Callable[[gdal.Dataset, Path], None], *, commit: bool) -> None:
    """Write to each database, and only then commit them all, if at all."""
    stores: dict[Path, gdal.Dataset] = {}
    try:
        for path in paths:
            stores[path] = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_RASTER | gdal.OF_UPDATE)
            stores[path].StartTransaction()
            write(stores[path], path)
        for path in paths if commit else ():
            stores[path].CommitTransaction()
            del stores[path]
    except RuntimeError as error:
        traceback.clear_frames(error.__traceback__)  # they would keep a database open, and Windows its name
        raise OutputError(
            tr(
                "Cannot add a layer to {path} ({error}). Close it wherever it is open, or choose another name.",
                path=path,
                error=error,
            )
        ) from error
    finally:
        while stores:
            with suppress(RuntimeError), quietly():
                stores.popitem()[1].RollbackTransaction()


def check_takes_changes(path: Path) -> None:
    """Refuse a database that cannot be written to now, as when another program is doing so."""
    _in_transactions([path], _try_writing, commit=False)


def change_layers(changes: Mapping[Path, Sequence[LayerChange]]) -> None:
    """Make these changes to each database. None is committed until all have been made."""

    def write(store: gdal.Dataset, path: Path) -> None:
        for change in changes[path]:
            _change(store, change)

    _in_transactions(changes, write, commit=True)
