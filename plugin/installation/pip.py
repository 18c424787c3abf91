"""What to ask pip for, and what its failures mean."""

from __future__ import annotations

import importlib.util
import re
import sys
from pathlib import Path

import numpy as np

from ..engine.inference.devices import WEBGPU_PACKAGE
from ..engine.runtime.errors import HearthError, MissingPackageError
from ..engine.runtime.language import tr
from ..engine.runtime.packages import load_onnxruntime

FAILURES = {
    "No module named pip": tr("QGIS's Python has no pip. Install python3-pip (on Windows, with OSGeo4W Setup)."),
    "No space left|not enough space": tr("The disk is full. Free 300 MB and try again."),
    "Permission denied|Access is denied|Read-only": tr("The QGIS profile cannot be written to."),
    "ProxyError|SOCKS|Tunnel connection": tr("The proxy did not let it through. Check Settings > Options > Network."),
    "SSLError|CERTIFICATE": tr(
        "The connection is intercepted, or the clock is wrong. Install from a folder of wheels."
    ),
    "ConnectionError|ConnectTimeout|timed out|Failed to establish|name resolution": (
        tr("There is no internet connection. Connect, or install from a folder of wheels.")
    ),
    "No matching distribution": tr(
        "No wheel was found for this Python and system. 'Copy diagnostics' says which they are."
    ),
    "DLL load failed": tr("It needs Microsoft's latest Visual C++ Redistributable. Install that, and try again."),
}


def python_program() -> Path:
    """On Windows and macOS, sys.executable is QGIS itself."""
    exact = "python{}.{}".format(*sys.version_info)
    program = Path(sys.executable)
    prefix = Path(sys.prefix)
    # Of a macOS bundle's Pythons, only the wrapper called `python` knows where the standard library is.
    candidates = [program.with_name("python")] if program.parent.name == "MacOS" else []
    candidates += [program] if program.name.lower().startswith("python") else []
    candidates += [
        prefix / "python.exe",
        prefix / "bin" / exact,
        program.parent / exact,
        program.parent / "bin" / "python3",
    ]
    for candidate in candidates:
        if candidate.is_file():
            return candidate
    raise MissingPackageError(tr("Cannot find QGIS's Python to install with. The manual shows how to do it by hand."))


def _scipy_for(numpy_version: str) -> str:
    """Both release twice a year, and a scipy runs on the numpy of the year before it."""
    major, minor = map(int, numpy_version.split(".")[:2])
    return f"scipy<1.{minor - 12 if major == 1 else minor + 15}"


def wanted(gpu: bool) -> dict[str, str]:
    """The modules that are missing, each with its requirement."""
    missing = {} if importlib.util.find_spec("scipy") else {"scipy": _scipy_for(np.__version__)}
    try:
        load_onnxruntime()
    except HearthError:
        missing["onnxruntime"] = "onnxruntime"
    if not importlib.util.find_spec("charset_normalizer"):  # most builds of QGIS have it, for `requests`
        missing["charset_normalizer"] = "charset-normalizer"
    if gpu and not importlib.util.find_spec(WEBGPU_PACKAGE):
        missing[WEBGPU_PACKAGE] = WEBGPU_PACKAGE
    return missing


def pip_arguments(requirements: list[str], target: Path, wheels: Path | None) -> list[str]:
    """With no dependencies, so that no second numpy comes; and wheels alone, so that nothing is compiled."""
    quiet = ["--disable-pip-version-check", "--no-input", "--no-user", "--progress-bar", "off", "--retries", "2"]
    source = ["--no-index", "--find-links", wheels.resolve().as_uri()] if wheels else []
    return [
        "-m",
        "pip",
        "install",
        *quiet,
        "--no-deps",
        "--only-binary",
        ":all:",
        "--target",
        str(target),
        *source,
        *requirements,
    ]


def explained(output: str) -> str:
    """What pip's output means, in a line."""
    output = re.sub(r"//[^/@\s]+@", "//", output)  # a proxy's password
    meaning = next((text for sign, text in FAILURES.items() if re.search(sign, output)), "")
    last_line = output.strip().rpartition("\n")[2].strip()
    return f"{meaning} ({last_line})" if meaning else last_line
