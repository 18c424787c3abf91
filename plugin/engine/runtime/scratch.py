"""Folders for work in hand. Removing one never fails, and never hides the fault that ended the work.

Windows cannot delete a file that is open, and a fault's traceback keeps open whatever its frames held. Such a folder
is removed by `clear_leftovers`, once `faults.guarded` has let go of those.
"""

from __future__ import annotations

import gc
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_leftovers: set[Path] = set()


def hidden_name() -> str:
    """A name that nothing has."""
    return f".hearth-{secrets.token_hex(4)}"


def new_folder(parent: Path) -> Path:
    """An empty folder in `parent`, whose files may be moved out of it.

    On Windows, `mkdtemp` retries almost for ever where it may not write (CPython #66305), and the files that are made
    in its folder stay their owner's alone wherever they go (#128038).
    """
    folder = parent / hidden_name()
    folder.mkdir(parents=True)
    return folder


def discard(path: Path) -> None:
    """Delete a file or a folder: now or, if something still holds it, when the job ends."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(OSError):
            path.unlink()
    if path.exists():
        _leftovers.add(path)


def clear_leftovers() -> None:
    """Try again to delete what `discard` could not."""
    if _leftovers:
        gc.collect()
    for path in list(_leftovers):
        _leftovers.discard(path)
        discard(path)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A private folder among the system's temporary files, gone afterwards."""
    folder = Path(tempfile.mkdtemp(prefix="hearth-"))
    try:
        yield folder
    finally:
        discard(folder)
