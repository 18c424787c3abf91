"""How far a detection run has come, so that one that is cancelled or killed goes on from there."""

from __future__ import annotations

import io
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np

from ..runtime.errors import OutputError
from ..runtime.language import tr
from ..runtime.staging import check_writable
from .accumulator import Accumulator
from .cores.outlines import Footprint
from .cores.seams import Seams
from .packing import Packer

COMMIT_EVERY_S = 3.0  # the most work that a crash loses; each commit waits for the disk
KEPT_DAYS = 30  # a run that nobody has resumed by then is taken as abandoned
FOOTPRINTS_A_BATCH = 5000
KEY_DIGITS = 32  # of the run's key, in the file's name
SUFFIX = ".unfinished"


class Checkpoint(Accumulator):
    """The sums of the first `done` windows, their footprints, and the buildings that wait at their seams."""

    def __init__(self, path: Path, packer: Packer) -> None:
        super().__init__(path, packer)
        self.store.execute(f"CREATE TABLE IF NOT EXISTS footprints ({', '.join(Footprint._fields)})")
        self.store.execute("CREATE TABLE IF NOT EXISTS state (done, seams)")
        state = self.store.execute("SELECT * FROM state").fetchone()
        done, seams = state or (0, None)
        self.done: int = done
        self.seams = Seams.from_arrays(np.load(io.BytesIO(seams)) if seams else {})
        self._committed = time.monotonic()

    def finish_window(self, footprints: Sequence[Footprint]) -> None:
        """Count one more window as done, with its footprints, and commit if it is time to."""
        places = ", ".join("?" * len(Footprint._fields))
        self.store.executemany(f"INSERT INTO footprints VALUES ({places})", footprints)  # nosec B608: only "?"s
        self.done += 1
        if time.monotonic() - self._committed > COMMIT_EVERY_S:
            self.commit()

    def commit(self) -> None:
        """Make all that was added so far survive a crash."""
        seams = io.BytesIO()
        np.savez(seams, **self.seams.arrays())
        self.store.execute("DELETE FROM state")
        self.store.execute("INSERT INTO state VALUES (?, ?)", (self.done, seams.getvalue()))
        self.store.commit()
        self._committed = time.monotonic()

    def footprints(self) -> Iterator[list[Footprint]]:
        """The footprints in the order that they were found, in batches."""
        rows = self.store.execute("SELECT * FROM footprints ORDER BY rowid")
        while batch := rows.fetchmany(FOOTPRINTS_A_BATCH):
            yield list(map(Footprint._make, batch))


def _opened(path: Path, packer: Packer) -> Checkpoint:
    try:
        return Checkpoint(path, packer)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise OutputError(tr("The same detection is already running. Wait for it, or cancel it first.")) from error
        raise
    except sqlite3.DatabaseError:  # a disk that lost power may not have kept its promises
        path.unlink()
        return Checkpoint(path, packer)


@contextmanager
def checkpoint_in(folder: Path, key: str, packer: Packer) -> Iterator[Checkpoint]:
    """The checkpoint of the run with this key. It is deleted if the block ends well, or if nothing was done."""
    path = folder / f"{key[:KEY_DIGITS]}{SUFFIX}"
    check_writable(path)
    for old in folder.glob(f"{'[0-9a-f]' * KEY_DIGITS}{SUFFIX}*"):
        with suppress(OSError):  # another run may be clearing it too
            if time.time() - old.stat().st_mtime > KEPT_DAYS * 86_400:
                old.unlink()
    checkpoint = _opened(path, packer)
    finished = False
    try:
        with closing(checkpoint):
            yield checkpoint
        finished = True
    finally:
        if finished or not checkpoint.done:
            path.unlink(missing_ok=True)
