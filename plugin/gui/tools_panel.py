"""The dock's way to all the other algorithms, with the last run's layers filled in."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsApplication, QgsProcessingAlgorithm
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QListWidget, QListWidgetItem

from ..processing.provider import ALGORITHMS
from .run_layers import layers_from

MADE_BY = {"POPULATION": ("POPULATION",), "BUILDINGS": ("DETECTED", "BUILDINGS"), "DISAGREEMENTS": ("DISAGREEMENTS",)}


def latest_inputs(algorithm: QgsProcessingAlgorithm) -> dict[str, str]:
    """The newest of Hearth's layers that suit this algorithm, by parameter."""
    names = [parameter.name() for parameter in algorithm.parameterDefinitions() if not parameter.isDestination()]
    found = {name: layers_from(*MADE_BY[name]) for name in names if name in MADE_BY}
    return {name: layers[0].id() for name, layers in found.items() if layers}


class ToolsPanel(QListWidget):
    """A list of the algorithms. A click opens QGIS's dialog for one."""

    def __init__(self) -> None:
        super().__init__()
        for algorithm in ALGORITHMS:
            item = QListWidgetItem(algorithm.TITLE, self)
            item.setData(Qt.ItemDataRole.UserRole, f"hearth:{algorithm.NAME}")
            item.setToolTip(f"<p>{algorithm.HELP}</p>")
        self.itemClicked.connect(self._open)

    def _open(self, item: Any) -> None:
        import processing  # QGIS's own plugin, which is on the path only on the desktop

        algorithm = QgsApplication.processingRegistry().algorithmById(item.data(Qt.ItemDataRole.UserRole))
        processing.execAlgorithmDialog(algorithm.id(), latest_inputs(algorithm))
