"""QGIS with no window, a throwaway profile, and Hearth's algorithms."""

from __future__ import annotations

import gc
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback, QgsProject

from ..plugin.gui.runner import project_context
from ..plugin.hearth_plugin import HearthPlugin

_kept: list[Any] = []  # Python must not collect the application before the process ends


@contextmanager
def headless_qgis() -> Iterator[None]:
    """Start QGIS for the length of the block. A process can do so only once.

    Drop your own layers and GDAL datasets before the block ends. QGIS then shuts GDAL down, and one that is freed later
    crashes the process.
    """
    with tempfile.TemporaryDirectory() as profile:
        os.environ["QGIS_CUSTOM_CONFIG_PATH"] = profile  # QGIS 3.44 ignores a profile that is given as an argument
        application = QgsApplication([], True, profile)
        application.initQgis()
        plugin = HearthPlugin(None)
        plugin.initProcessing()
        _kept.extend([application, plugin])
        try:
            yield
        finally:
            QgsProject.instance().clear()
            plugin.unload()
            gc.collect()  # a layer that outlives its provider crashes the process
            application.exitQgis()


def run(
    name: str, values: dict[str, Any], context: QgsProcessingContext | None = None, feedback: Any = None
) -> dict[str, Any]:
    """Run one of Hearth's algorithms on this thread, and return its results."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"hearth:{name}")
    results, _ = algorithm.run(values, context or project_context(), feedback or QgsProcessingFeedback(), {}, False)
    return dict(results)
