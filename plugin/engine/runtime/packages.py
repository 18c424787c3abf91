"""The two packages that QGIS may lack. They load only when a run needs them, so the plugin itself always loads."""

from __future__ import annotations

import importlib
import importlib.util
import os
from types import ModuleType

from .errors import MissingPackageError
from .language import tr


def _missing(name: str, cause: str) -> MissingPackageError:
    return MissingPackageError(
        tr("Hearth needs {name}, which {cause}. Press Install in Hearth's dock to get it.", name=name, cause=cause)
    )


def require(name: str) -> None:
    """Check that a package is there, without the cost of importing it."""
    if importlib.util.find_spec(name) is None:
        raise _missing(name, tr("is not installed"))


def switch_telemetry_off() -> None:
    """Official builds of onnxruntime report usage to Microsoft unless told otherwise before they load."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def load_onnxruntime() -> ModuleType:
    """The module, with its telemetry off."""
    require("onnxruntime")
    switch_telemetry_off()
    try:
        runtime = importlib.import_module("onnxruntime")
    except ImportError as error:
        raise _missing("onnxruntime", tr("is installed but does not load ({error})", error=error)) from error
    runtime.disable_telemetry_events()
    return runtime
