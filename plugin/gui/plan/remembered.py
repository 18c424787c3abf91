"""The plan's settings, kept in the QGIS project. docs/field_plan.md describes the entry."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from qgis.core import QgsCoordinateReferenceSystem, QgsProject

from ..remembered import SCOPE
from .step_page import StepPage

KEY = "plan"
FORMAT_VERSION = 1


def _plain(crs: QgsCoordinateReferenceSystem) -> str:
    return str(crs.authid() if crs.authid().startswith("EPSG:") else f"WKT:{crs.toWkt()}")


def keep(pages: Mapping[str, StepPage], step: str) -> None:
    """Write each step's inputs into the project, with the name of the step that is open."""
    values = {name: page.form.values() for name, page in pages.items()}
    entry = {"format": FORMAT_VERSION, "step": step, "values": values}
    QgsProject.instance().writeEntry(SCOPE, KEY, json.dumps(entry, default=_plain))


def is_kept() -> bool:
    """Whether the project has a plan's settings."""
    return bool(QgsProject.instance().readEntry(SCOPE, KEY)[0])


def restore(pages: Mapping[str, StepPage]) -> str:
    """Fill in the steps from the project, and return the name of the one that was open, or nothing."""
    with suppress(ValueError, TypeError, KeyError, AttributeError):  # no entry, or one that was edited by hand
        entry: Any = json.loads(QgsProject.instance().readEntry(SCOPE, KEY)[0])
        for step, page in pages.items():
            kept = entry["values"].get(step, {})
            for name, control in page.form.controls.items():
                if name in kept:
                    control.set_value(kept[name])
        return str(entry["step"])
    return ""
