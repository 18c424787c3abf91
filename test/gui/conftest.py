from unittest.mock import Mock

import pytest
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QCoreApplication, QEvent
from qgis.PyQt.QtWidgets import QMainWindow

from hearth.plugin.hearth_plugin import HearthPlugin
from hearth.test.gui.clicks import click, wait_until


@pytest.fixture
def plugin(project, tmp_path):
    window, canvas = QMainWindow(), QgsMapCanvas()
    window.setCentralWidget(canvas)
    window.resize(1200, 700)
    canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    plugin = HearthPlugin(Mock(mainWindow=lambda: window, mapCanvas=lambda: canvas, addDockWidget=window.addDockWidget))
    plugin.initProcessing = lambda: None  # the project fixture has registered the provider
    plugin.initGui()
    window.show()
    plugin.action.trigger()
    plugin.dock.run_panel.form.folder.setFilePath(str(tmp_path / "out"))
    yield plugin
    plugin.unload()
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def panel(plugin):
    click(plugin.dock.run_panel.sample_button)
    return plugin.dock.run_panel
