"""GDAL as the engine needs it, for as long as the engine works, and then as it was found.

The engine relies on GDAL raising exceptions. It also keeps PROJ from fetching datum grids, which fails offline and
would give another answer online. Other plugins share the process, and may rely on the opposite.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from osgeo import gdal, ogr, osr

MODULES = (gdal, ogr, osr)
EXCEPTIONS_BY_THREAD = int(gdal.VersionInfo()) >= 3_07_00_00  # before that, they are one switch for the process


class _ProcessSettings:
    """What GDAL cannot set for one thread. The first job to start sets it, and the last to end puts it back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs = 0
        self._undo = ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._jobs:
                self._set()
            self._jobs += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._jobs -= 1
            if not self._jobs:
                # Old GDAL undoes its switches only in reverse order, and refuses if someone has set another meanwhile.
                with suppress(RuntimeError):
                    self._undo.close()

    def _set(self) -> None:
        if osr.GetPROJEnableNetwork():
            osr.SetPROJEnableNetwork(False)
            self._undo.callback(osr.SetPROJEnableNetwork, True)
        for module in () if EXCEPTIONS_BY_THREAD else MODULES:
            if not module.GetUseExceptions():
                module.UseExceptions()
                self._undo.callback(module.DontUseExceptions)


_process_settings = _ProcessSettings()


@contextmanager
def gdal_scope() -> Iterator[None]:
    """Exceptions on and PROJ's network off. Every thread that enters the engine does so through this; it nests."""
    with ExitStack() as stack:
        stack.enter_context(_process_settings)
        for module in MODULES if EXCEPTIONS_BY_THREAD else ():
            stack.enter_context(module.ExceptionMgr(useExceptions=True))
        yield


@contextmanager
def quietly() -> Iterator[None]:
    """Keep GDAL from printing on this thread. Its failures are still raised.

    QGIS takes a histogram of each raster that it opens, and GDAL calls that an error for a band of one value, such
    as `seen` where all was seen.
    """
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()
