"""Keeping a process that stays open for days, as QGIS does, from holding memory that it no longer uses."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from osgeo import gdal

SMALL_CACHE_BYTES = 128 << 20  # holds the strips under one page of a pack, from imagery 20,000 pixels wide


def give_memory_back() -> None:
    """Return freed memory to the system. glibc keeps it, in a pool for each thread that ever worked."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def small_block_cache() -> Iterator[None]:
    """For reading much imagery through QGIS, whose datasets cannot be flushed. GDAL's limit is put back afterwards.

    GDAL would else keep decoded blocks up to a twentieth of the machine's memory, in one cache for the whole process.
    """
    usual = gdal.GetCacheMax()
    if usual <= SMALL_CACHE_BYTES:  # as the user has set it, or another job that will put it back
        yield
        return
    gdal.SetCacheMax(SMALL_CACHE_BYTES)
    try:
        yield
    finally:
        gdal.SetCacheMax(usual)
