"""Outputs appear under their final names only when whole, and together."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .containers import DATABASES, LayerChange, change_layers, check_takes_changes, layers_in, takes_layers
from .errors import OutputError
from .language import tr
from .replacing import check_not_held, replace, replaced
from .scratch import discard, new_folder

# Left by an earlier file of the same name, these would show its statistics, overviews or rows as the new file's.
STALE_SIDECARS = (".aux.xml", ".ovr", "-wal", "-shm")
SHAPEFILE_PARTS = (".dbf", ".shx", ".prj", ".cpg")


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A folder on the output's own disk, gone afterwards."""
    try:
        folder = new_folder(path.parent)
    except OSError as error:
        raise OutputError(
            tr(
                "Cannot write in {parent} ({strerror}). Choose another folder.",
                parent=path.parent,
                strerror=error.strerror,
            )
        ) from error
    try:
        yield folder
    finally:
        discard(folder)


def check_writable(path: Path) -> None:
    """Refuse, before the work, an output in whose folder nothing can be written."""
    with scratch_beside(path):
        pass


def _sidecars(path: Path) -> list[Path]:
    return [file for ending in STALE_SIDECARS if (file := path.with_name(path.name + ending)).is_file()]


def check_replaceable(path: Path) -> None:
    """Refuse, before the work, an output that could not be replaced after it."""
    if takes_layers(path):
        check_takes_changes(path)
        return
    parts = map(path.with_suffix, SHAPEFILE_PARTS) if path.suffix.lower() == ".shp" else ()
    for file in (path, *parts, *_sidecars(path)):
        check_not_held(file)


class Staging:
    """Outputs that take their names when the block ends well: all of them or, if one cannot, none."""

    def __init__(self) -> None:
        self._scratch = ExitStack()
        self._files: dict[Path, Path] = {}  # where each is written
        self._removed: list[Path] = []
        self._layers: dict[Path, list[LayerChange]] = {}  # by database

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, fault: type[BaseException] | None, *_: object) -> None:
        with self._scratch:
            if not fault:
                self._put_in_place()

    def file(self, path: Path) -> Path:
        """A path to write to. What is written there, sidecars too, will move to `path`."""
        self._files[path] = self._scratch.enter_context(scratch_beside(path)) / path.name
        return self._files[path]

    def layer(self, path: Path, name: str) -> Path:
        """Like `file`, for a file of one layer. A database at `path` will gain that layer, and keep all its others."""
        if path.suffix.lower() not in DATABASES:
            return self.file(path)
        folder = self._scratch.enter_context(scratch_beside(path))
        written = folder / f"{name}{path.suffix}"  # QGIS names a layer for its file
        self._layers.setdefault(path, []).append(LayerChange(name, written))
        return written

    def remove_layer(self, path: Path, name: str) -> None:
        """Have this layer of a database go, if it is there, and the file too if it holds no other."""
        names = layers_in(path)
        if names == [name]:
            self._removed.append(path)
        elif name in names:
            self._layers.setdefault(path, []).append(LayerChange(name, None))

    def _put_in_place(self) -> None:
        new_files = {}
        for path, written in self._files.items():
            for file in sorted(written.parent.iterdir(), key=lambda file: file == written):
                new_files[path.with_name(file.name)] = file
        for path, changes in self._layers.items():
            if not takes_layers(path) and (first := changes.pop(0).source):
                new_files[path] = first
        stale = [file for path in (*new_files, *self._removed) for file in _sidecars(path) if file not in new_files]
        removed = [*self._removed, *stale]
        for path in filter(Path.is_dir, new_files):
            check_not_held(path)  # a user's folder must not be moved aside and deleted
        databases = {path: changes for path, changes in self._layers.items() if changes}
        if len(new_files) == 1 and not (removed or databases):
            ((path, written),) = new_files.items()
            replace(written, path)
            return
        with replaced(new_files, removed):
            change_layers(databases)


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A path to write to. Unless the block fails, what was written there, sidecars too, then moves to `path`."""
    with Staging() as staging:
        yield staging.file(path)


def unused(path: Path) -> Path:
    """This path if nothing has it yet, else the first free one with _2, _3 and so on after its stem."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in itertools.count(2))
    return next(candidate for candidate in itertools.chain([path], numbered) if not candidate.exists())
