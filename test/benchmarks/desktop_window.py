"""Looking at the desktop QGIS that desktop.py starts: screenshots, freezes, and what does not fit."""

import os
import resource
import time
from contextlib import contextmanager
from pathlib import Path

from qgis.core import QgsProject
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QEventLoop, Qt, QTimer
from qgis.PyQt.QtWidgets import QAbstractButton, QAbstractScrollArea, QDockWidget, QLabel, QTabBar, QWidget
from qgis.utils import iface

FOLDER = Path(os.environ["HEARTH_ZIP"]).parent
WINDOW = (1366, 700)  # a screen of 1366×768, less a title bar and a task bar
WIDEST_DOCK_PX = 460  # a third of the screen
faults = []


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def wait_for(condition, most_s=900):
    deadline = time.monotonic() + most_s
    while not condition():
        assert time.monotonic() < deadline
        wait(0.01)


def hearth_dock():
    return iface.mainWindow().findChild(QDockWidget, "hearthDock")


def _is_cut(widget):
    if isinstance(widget, QAbstractScrollArea):
        return widget.horizontalScrollBar().isVisible()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    if isinstance(widget, QTabBar) or (isinstance(widget, (QAbstractButton, QLabel)) and widget.text()):
        return widget.width() < widget.minimumSizeHint().width() and not widget.inherits("QToolButton")
    return False


def misfits():
    """What is cut off or scrolls sideways in the dock, or makes the window too large."""
    dock, window = hearth_dock(), iface.mainWindow()
    shown = [widget for widget in dock.findChildren(QWidget) if widget.isVisible() and widget.window() is window]
    found = [
        f"{type(widget).__name__} '{widget.text()[:40] if hasattr(widget, 'text') else widget.objectName()}'"
        for widget in shown
        if _is_cut(widget) or widget.mapTo(dock, widget.rect().topRight()).x() > dock.width()
    ]
    if dock.width() > WIDEST_DOCK_PX or window.width() > WINDOW[0] or window.height() > WINDOW[1]:
        found.append(f"a dock {dock.width()} px wide in a window of {window.width()}×{window.height()}")
    return found


def check_fit(name):
    wait(0.1)
    for misfit in misfits():
        faults.append(f"{name}: {misfit}")
        print(f"DOES NOT FIT in {name}: {misfit}", flush=True)


@contextmanager
def _short_paths():
    """A picture for the docs must not show this machine's folders."""
    paths = {box.lineEdit(): box.filePath() for box in hearth_dock().findChildren(QgsFileWidget) if box.filePath()}
    for line, path in paths.items():
        line.blockSignals(True)
        line.setText("…/" + ("Hearth" if Path(path) == FOLDER else Path(path).name))
    yield
    for line, path in paths.items():
        line.setText(path)
        line.blockSignals(False)


def screenshot(name):
    iface.messageBar().clearWidgets()
    wait(0.5)
    wait_for(lambda: not iface.mapCanvas().isDrawing())
    check_fit(name)
    with _short_paths():
        iface.mainWindow().grab().save(str(FOLDER / f"{name}.png"))
        hearth_dock().grab().save(str(FOLDER / f"{name}_dock.png"))


@contextmanager
def timed(name):
    """Print the block's time, and the longest that the window did not answer: by the clock, and by its thread's CPU."""
    last = started = (time.monotonic(), time.thread_time())
    longest = [0, 0]

    def tick():
        nonlocal last
        now = (time.monotonic(), time.thread_time())
        longest[:] = [max(most, after - before) for most, after, before in zip(longest, now, last)]
        last = now

    timer = QTimer()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start(10)
    yield
    tick()
    timer.stop()
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    freeze = f"longest freeze {1000 * longest[0]:.0f} ms ({1000 * longest[1]:.0f} of CPU)"
    print(f"{name}: {last[0] - started[0]:.1f} s, {freeze}, QGIS's peak so far {peak_mb:.0f} MB", flush=True)


def add_hidden(layer):
    project = QgsProject.instance()
    project.layerTreeRoot().findLayer(project.addMapLayer(layer)).setItemVisibilityChecked(False)
    return layer
