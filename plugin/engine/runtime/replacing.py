"""Several files replaced as one: either all of them are, or all stay as they were."""

from __future__ import annotations

import errno
import gc
import os
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .errors import OutputError
from .language import tr
from .scratch import discard, hidden_name

PAUSES_S = (0.05, 0.1, 0.3, 0.6)  # on Windows, a virus scanner or an indexer holds each new file for a moment


def _refusal(path: Path, cause: str | None) -> OutputError:
    return OutputError(
        tr(
            "Cannot replace {path} ({strerror}). Close it wherever it is open, or choose another name.",
            path=path,
            strerror=cause,
        )
    )


def move(source: Path, target: Path) -> Path:
    """Rename a file, over any that has that name, with patience for a program that holds it briefly."""
    for pause_s in PAUSES_S:
        try:
            return source.replace(target)
        except PermissionError:
            gc.collect()  # the holder may be a dataset of ours, in the frames of a fault that was overcome
            time.sleep(pause_s)
    return source.replace(target)


def check_not_held(path: Path) -> None:
    """Refuse a name that is a folder's, or that of a file which is read-only or which Windows holds for a program."""
    if path.is_dir():
        raise _refusal(path, os.strerror(errno.EISDIR))
    if not path.exists():
        return
    if not os.access(path, os.W_OK):
        raise _refusal(path, os.strerror(errno.EACCES))
    try:
        move(path, path)  # changes nothing, and needs just what replacing it will
    except OSError as error:
        raise _refusal(path, error.strerror) from error


def _move_or_refuse(source: Path, target: Path, users_file: Path) -> None:
    try:
        move(source, target)
    except OSError as error:
        raise _refusal(users_file, error.strerror) from error


def replace(new: Path, path: Path) -> None:
    """Replace one file, in one step."""
    _move_or_refuse(new, path, path)


@contextmanager
def replaced(new_files: Mapping[Path, Path], removed: Collection[Path] = ()) -> Iterator[None]:
    """Give each path its new file, and remove others. All is undone if a step fails, or if the block then does.

    The old files wait under hidden names in their own folders, where they would outlast even a loss of power.
    """
    old_files = {
        path: path.with_name(f"{hidden_name()}-{path.name}") for path in (*removed, *new_files) if os.path.lexists(path)
    }
    with ExitStack() as undo:
        for path, aside in old_files.items():
            _move_or_refuse(path, aside, path)
            undo.callback(move, aside, path)
        for path, new in new_files.items():
            replace(new, path)
            undo.callback(move, path, new)
        yield
        undo.pop_all()
    for aside in old_files.values():
        discard(aside)
