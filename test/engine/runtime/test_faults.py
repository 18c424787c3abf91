import errno
import sqlite3

import pytest

from hearth.plugin.engine.runtime.errors import HearthError
from hearth.plugin.engine.runtime.faults import guarded


@pytest.mark.parametrize(
    ("error", "said", "blames_the_disk"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "No space", True),
        (RuntimeError("TIFFAppendToStrip:Write error at scanline 0"), "Write error", True),
        (sqlite3.OperationalError("database or disk is full"), "full", True),
        (RuntimeError("Points of LinearRing do not form a closed linestring"), "LinearRing", False),
        (RuntimeError("/media/disk/a.tif: TIFFReadEncodedTile() failed"), "TIFFReadEncodedTile", False),
        (FileNotFoundError(errno.ENOENT, "No such file or directory", "a.onnx"), "a.onnx", False),
        (MemoryError(), "out of memory", False),
    ],
)
def test_a_fault_names_its_own_cause(error, said, blames_the_disk):
    with pytest.raises(HearthError, match=said) as caught, guarded():
        raise error
    assert ("the disk has room" in str(caught.value)) == blames_the_disk
