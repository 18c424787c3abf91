"""Puts a pack in the user's folder. Only an earlier pack that nobody has changed is replaced."""

from __future__ import annotations

import hashlib
import itertools
import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..runtime.errors import OutputError
from ..runtime.replacing import check_not_held, replaced

CHECKSUMS = ".hearth-pack.json"
CHUNK_BYTES = 2**20


class PackFiles(NamedTuple):
    """The parts of one pack."""

    atlas: Path
    gpx: Path
    kml: Path
    workbook: Path
    qfield: Path  # a folder

    @classmethod
    def within(cls, folder: Path, number: int = 1) -> PackFiles:
        """Those of the first pack in a folder, or of a later one, whose names end in its number."""
        ending = f"_{number}" if number > 1 else ""
        names = (f"maps{ending}.pdf", f"plan{ending}.gpx", f"plan{ending}.kml", f"plan{ending}.xlsx", f"qfield{ending}")
        return cls._make(folder / name for name in names)

    @property
    def project(self) -> Path:
        """What QField opens."""
        return self.qfield / "plan.qgz"

    @property
    def geopackage(self) -> Path:
        """The project's layers."""
        return self.qfield / "plan.gpkg"

    @property
    def background(self) -> Path:
        """The project's imagery."""
        return self.qfield / "background.mbtiles"

    def existing(self) -> Iterator[Path]:
        """Whatever is there under these names, with all that is in the folder."""
        for part in self:
            if part.is_dir() and not part.is_symlink():
                yield from part.iterdir()
            elif part.exists() or part.is_symlink():
                yield part


def _checksum(file: Path) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as opened:
        while chunk := opened.read(CHUNK_BYTES):
            digest.update(chunk)
    return digest.hexdigest()


def _noted(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / CHECKSUMS).read_text(encoding="utf-8")))
    return {}


def _are_free(files: PackFiles, folder: Path, inputs: Collection[Path]) -> bool:
    """Whether all that has these names is as Hearth wrote it, and can be replaced."""
    noted = _noted(folder)
    try:
        for file in files.existing():
            if file.resolve() in inputs or noted.get(file.relative_to(folder).as_posix()) != _checksum(file):
                return False
            check_not_held(file)
    except (OSError, OutputError):  # on Windows, a file that is open
        return False
    return True


def put_in_place(made: PackFiles, folder: Path, inputs: Collection[Path] = ()) -> PackFiles:
    """Move a finished pack into the folder, under the first names that cost the user nothing."""
    candidates = (PackFiles.within(folder, number) for number in itertools.count(1))
    placed = next(files for files in candidates if _are_free(files, folder, inputs))
    with replaced(dict(zip(placed, made))):
        checksums = {file.relative_to(folder).as_posix(): _checksum(file) for file in placed.existing()}
        (folder / CHECKSUMS).write_text(json.dumps({**_noted(folder), **checksums}), encoding="utf-8")
    return placed
