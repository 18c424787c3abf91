"""Hearth's engine, which needs no QGIS. The names in `__all__` are its public API, and docs/engine.md shows their use.

Importing it changes nothing in the process. Each name is loaded when it is first asked for, because the plugin must
load without scipy, and must set its language before any text is made.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import *  # noqa: F403

__all__ = [  # noqa: F405
    "Choices",
    "Credit",
    "Dates",
    "DetectionRequest",
    "Device",
    "HearthError",
    "Method",
    "ModelSettings",
    "Offset",
    "Preset",
    "Quality",
    "Request",
    "Result",
    "Role",
    "Scaling",
    "Settings",
    "TableChoice",
    "Units",
    "detect_buildings",
    "district_reports",
    "estimate_population",
    "people_in",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(name)
    return getattr(importlib.import_module(".api", __name__), name)
