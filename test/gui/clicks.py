"""Driving the dock."""

import time

from qgis.PyQt.QtCore import QCoreApplication, QPoint, Qt
from qgis.PyQt.QtTest import QTest


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        QCoreApplication.processEvents()
        time.sleep(0.005)


def click(widget, button=Qt.MouseButton.LeftButton, **where):
    assert widget.isEnabled()
    QTest.mouseClick(widget, button, **where)


def run_to_the_end(plugin):
    panel = plugin.dock.run_panel
    plugin.dock.tabs.setCurrentWidget(panel)
    click(panel.run_button)
    wait_until(lambda: panel.runner is None)
    return plugin.dock.summary.toPlainText()


def top_group(project):
    nodes = project.layerTreeRoot().findGroups()[0].findLayers()
    return {node.name().split(" (run ")[0]: node.layer() for node in nodes}


def draw(canvas, corners):
    for x, y in corners:
        click(canvas.viewport(), pos=QPoint(round(x), round(y)))
    click(canvas.viewport(), Qt.MouseButton.RightButton)
