"""Versions, providers and the last tracebacks, for a fault report. It names no folder."""

from __future__ import annotations

import importlib
import platform

from qgis.core import Qgis
from qgis.PyQt.QtCore import QT_VERSION_STR

from ..engine.inference.devices import WEBGPU_PACKAGE, gpu_providers
from ..engine.runtime.errors import HearthError
from ..engine.runtime.packages import load_onnxruntime
from ..engine.runtime.parallel import default_threads
from ..engine.runtime.version import release
from .fault_log import FAULT_LOG


def _version(module: str) -> str:
    try:
        return str(getattr(importlib.import_module(module), "__version__", "installed"))
    except ImportError as error:
        return "not installed" if isinstance(error, ModuleNotFoundError) else "does not load"


def diagnostics() -> str:
    """The text that 'Copy diagnostics' gives."""
    try:
        providers = ", ".join(dict.fromkeys([*gpu_providers(), *load_onnxruntime().get_available_providers()]))
    except HearthError:
        providers = "none"
    rows = {
        "Hearth": release(),
        "QGIS": Qgis.version(),
        "Qt": QT_VERSION_STR,
        "Python": platform.python_version(),
        "System": platform.platform(),
        "Threads": str(default_threads()),
        "GDAL": _version("osgeo.gdal"),
        **{module: _version(module) for module in ("numpy", "scipy", "onnxruntime", WEBGPU_PACKAGE)},
        "Providers": providers,
    }
    versions = "\n".join(f"{name}: {value}" for name, value in rows.items())
    return "\n\n".join([versions, *FAULT_LOG.recent])
