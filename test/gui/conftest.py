from unittest.mock import Mock

import pytest
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QCoreApplication, QEvent
from qgis.PyQt.QtWidgets import QMainWindow

from hearth.plugin.hearth_plugin import HearthPlugin
from hearth.test.gui.clicks import click, wait_until


@pytest.fixture
def closed_plugin(project, tmp_path, monkeypatch):
    """Loaded, with its `button` on a toolbar, and its dock not yet opened."""
    monkeypatch.setattr("hearth.plugin.gui.form.default_folder", lambda: tmp_path / "out")
    window, canvas = QMainWindow(), QgsMapCanvas()
    window.setCentralWidget(canvas)
    window.resize(1200, 700)
    canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    plugin = HearthPlugin(Mock(mainWindow=lambda: window, mapCanvas=lambda: canvas, addDockWidget=window.addDockWidget))
    plugin.initProcessing = lambda: None  # the project fixture has registered the provider
    plugin.initGui()
    toolbar = window.addToolBar("Plugins")
    toolbar.addAction(plugin.action)
    plugin.button = toolbar.widgetForAction(plugin.action)
    window.show()
    yield plugin
    plugin.unload()
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def plugin(closed_plugin):
    closed_plugin.action.trigger()
    return closed_plugin


@pytest.fixture
def panel(plugin):
    click(plugin.dock.run_panel.sample_button)
    wait_until(plugin.dock.run_panel.run_button.isEnabled)
    return plugin.dock.run_panel
