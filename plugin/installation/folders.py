"""Hearth's own folders in the QGIS profile."""

from __future__ import annotations

import importlib
import sys
from pathlib import Path

from qgis.core import QgsApplication


def own_folder(name: str) -> Path:
    """The folder of this name, which may not exist yet."""
    return Path(QgsApplication.qgisSettingsDirPath()) / "hearth" / name


def packages_folder() -> Path:
    """One for each Python, since a profile outlives QGIS's upgrades."""
    return own_folder("packages") / sys.implementation.cache_tag


def use_packages(on: bool) -> None:
    """Put Hearth's packages first on Python's path, or take them off it."""
    folder = str(packages_folder())
    sys.path[:] = [folder] * on + [entry for entry in sys.path if entry != folder]
    sys.path_importer_cache.pop(folder, None)
    importlib.invalidate_caches()
