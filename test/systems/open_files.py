"""Windows's rule for open files, on Linux too, where QGIS can be had."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

DESCRIPTORS = Path("/proc/self/fd")


def open_files():
    """The paths of the files that this process has open, on Linux."""
    paths = []
    for link in DESCRIPTORS.iterdir():
        with suppress(OSError):  # the listing's own, or one that a thread has just closed
            paths.append(link.readlink())
    return [path for path in paths if path.is_absolute() and not path.is_dir()]


def _refuse_if_open(path):
    path = Path(path).resolve()
    if any(path == file or path in file.parents for file in open_files()):
        raise PermissionError(errno.EACCES, "The file is being used by another process", str(path))


def hold_open_files(monkeypatch):
    if sys.platform == "win32":
        return
    if not DESCRIPTORS.is_dir():
        pytest.skip("needs Windows or Linux")
    real_unlink = os.unlink

    def unlink(path, *, dir_fd=None):
        _refuse_if_open(path if dir_fd is None else DESCRIPTORS / str(dir_fd) / path)
        real_unlink(path, dir_fd=dir_fd)

    def replace(source, target):
        _refuse_if_open(source)
        _refuse_if_open(target)
        os.replace(source, target)  # noqa: PTH105
        return Path(target)

    monkeypatch.setattr(os, "unlink", unlink)
    monkeypatch.setattr(Path, "replace", replace)
    if sys.version_info < (3, 11):  # pathlib then kept its own copy of the function
        monkeypatch.setattr(Path()._accessor, "unlink", unlink)
