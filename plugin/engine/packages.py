"""The two packages that QGIS may lack. They load only when a run needs them, so the plugin itself always loads."""

from __future__ import annotations

import importlib
import importlib.util
import os
from types import ModuleType

from .errors import MissingPackageError

WAYS_OUT = {
    "onnxruntime": "run 'python3 -m pip install --no-deps onnxruntime' with QGIS's own Python "
    "(on Windows, in the OSGeo4W Shell)",
    "scipy": "install the package python3-scipy (on Windows, with OSGeo4W Setup)",
}


def _missing(name: str, cause: str) -> MissingPackageError:
    return MissingPackageError(f"Hearth needs {name}, which {cause}. To get it, {WAYS_OUT[name]}, then restart QGIS.")


def require(name: str) -> None:
    """Check that a package is there, without the cost of importing it."""
    if importlib.util.find_spec(name) is None:
        raise _missing(name, "is not installed")


def load_onnxruntime() -> ModuleType:
    require("onnxruntime")
    # Official builds report usage to Microsoft unless told otherwise before they load.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        runtime = importlib.import_module("onnxruntime")
    except ImportError as error:
        raise _missing("onnxruntime", f"is installed but does not load ({error})") from error
    runtime.disable_telemetry_events()
    return runtime
