"""Driving the dock."""

import time

from qgis.PyQt.QtCore import QCoreApplication, QPoint, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication


def wait_until(condition, most_s=120):
    deadline = time.monotonic() + most_s
    while not condition():
        assert time.monotonic() < deadline
        QCoreApplication.processEvents()
        time.sleep(0.005)


def click(widget, button=Qt.MouseButton.LeftButton, **where):
    assert widget.isEnabled()
    QTest.mouseClick(widget, button, **where)


class User:
    """Counts the clicks that a person would make. Each must land on something that is in view."""

    def __init__(self):
        self.clicks = 0

    def click(self, widget, pos=None):
        pos = pos or QPoint(min(10, widget.width() // 2), widget.height() // 2)  # a radio button answers at its left
        wait_until(widget.isEnabled)
        wait_until(lambda: widget.visibleRegion().contains(pos), most_s=10)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=pos)
        self.clicks += 1

    def choose(self, box, text):
        """Two clicks: one opens the list, and one takes the item."""
        starts = Qt.MatchFlag.MatchStartsWith
        wait_until(lambda: box.findText(text, starts) >= 0)
        self.click(box)
        view = box.view()
        item = box.model().index(box.findText(text, starts), 0)
        QTest.qWait(QApplication.doubleClickInterval() + 50)  # until then, Qt takes a click for the first one's end
        view.scrollTo(item, view.ScrollHint.PositionAtCenter)
        self.click(view.viewport(), view.visualRect(item).center())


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
