"""What QGIS loads: the Processing provider and, on the desktop, the button that opens the dock."""

from __future__ import annotations

import sys
from typing import Any

from qgis import utils
from qgis.core import QgsApplication
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from .engine.runtime.language import tr
from .installation.fault_log import FAULT_LOG
from .installation.folders import use_packages
from .processing.algorithm import ICON
from .processing.provider import HearthProvider


class HearthPlugin:
    """QGIS calls `initProcessing` or `initGui` to load it, and `unload` to remove it."""

    def __init__(self, iface: Any) -> None:
        self.iface = iface
        self.provider: Any = None
        self.action: Any = None
        self.dock: Any = None

    def initProcessing(self) -> None:
        if self.provider is None:
            use_packages(True)
            FAULT_LOG.listen(True)
            self.provider = HearthProvider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        self.action = QAction(QIcon(str(ICON)), tr("Hearth population map"), self.iface.mainWindow())
        self.action.setObjectName("hearthAction")
        self.action.triggered.connect(self.show_dock)
        self.iface.addToolBarIcon(self.action)
        self.iface.addPluginToRasterMenu("Hearth", self.action)

    def show_dock(self) -> None:
        """Open the dock, which is built on first use."""
        if self.dock is None:
            from .gui.dock import HearthDock

            self.dock = HearthDock(self.iface)
            self.iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        self.dock.setUserVisible(True)

    def unload(self) -> None:
        """Leave QGIS as it was before."""
        if self.dock is not None:
            self.dock.shut_down()
            self.iface.removeDockWidget(self.dock)
            self.dock.deleteLater()
        if self.action is not None:
            self.iface.removeToolBarIcon(self.action)
            self.iface.removePluginRasterMenu("Hearth", self.action)
            self.action.deleteLater()
        if self.provider is not None and not sip.isdeleted(self.provider):
            QgsApplication.processingRegistry().removeProvider(self.provider)
            use_packages(False)
            FAULT_LOG.listen(False)
        self.provider = self.action = self.dock = None
        root = __name__.partition(".")[0]
        if root in utils.plugins:  # QGIS forgets a plugin's modules, but not the packages that hold them
            for name, module in list(sys.modules.items()):
                if name.startswith(f"{root}.") and hasattr(module, "__path__"):
                    del sys.modules[name]
