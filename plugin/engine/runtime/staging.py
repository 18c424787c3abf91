"""Outputs appear under their final name only when whole."""

from __future__ import annotations

import itertools
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import OutputError
from .language import tr

# Left by an earlier file of the same name, these would show its statistics, overviews or rows as the new file's.
STALE_SIDECARS = (".aux.xml", ".ovr", "-wal", "-shm")


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A folder on the output's own disk, gone afterwards."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(prefix=".hearth-", dir=path.parent)
    except OSError as error:
        raise OutputError(
            tr(
                "Cannot write in {parent} ({strerror}). Choose another folder.",
                parent=path.parent,
                strerror=error.strerror,
            )
        ) from error
    with scratch as folder:
        yield Path(folder)


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A path to write to. Unless the block fails, what was written there, sidecars too, then moves to `path`."""
    with scratch_beside(path) as folder:
        yield folder / path.name
        try:
            for written in sorted(folder.iterdir(), key=lambda file: file.name == path.name):
                written.replace(path.with_name(written.name))
                for ending in STALE_SIDECARS:
                    path.with_name(written.name + ending).unlink(missing_ok=True)
        except OSError as error:
            raise OutputError(
                tr(
                    "Cannot replace {path} ({strerror}). Close it wherever it is open, or choose another name.",
                    path=path,
                    strerror=error.strerror,
                )
            ) from error


def unused(path: Path) -> Path:
    """This path if nothing has it yet, else the first free one with _2, _3 and so on after its stem."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in itertools.count(2))
    return next(candidate for candidate in itertools.chain([path], numbered) if not candidate.exists())
