"""A scene of desktop_clicks.py: what ten runs leave behind in QGIS, on Linux."""

import os
import re
from collections import Counter
from pathlib import Path

from clicks import User
from desktop_window import faults, wait, wait_for
from qgis.core import QgsProject
from qgis.utils import iface

RUNS = 10
MOST_GROWTH_MB = 150


def _resident_mb():
    return int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def _open_files():
    paths = (Path(os.path.realpath(link)) for link in Path("/proc/self/fd").iterdir())
    return Counter(path.name for path in paths if not path.is_relative_to("/proc") and not path.is_relative_to("/dev"))


def ten_runs(dock, name):
    """Each run detects afresh, since the layers of the one before are removed first."""
    panel = dock.run_panel
    tree = QgsProject.instance().layerTreeRoot()
    after = []

    def run_groups():
        return [group for group in tree.findGroups() if group.customProperty("hearth/run")]

    for number in range(1, RUNS + 1):
        for group in run_groups():
            tree.removeChildNode(group)
        dock.tabs.setCurrentWidget(panel)
        wait(1)
        wait_for(panel.run_button.isEnabled, most_s=60)
        User().click(panel.run_button)
        wait_for(lambda: panel.runner is None)
        assert run_groups(), panel.outcome.text()
        wait(1)
        wait_for(lambda: not iface.mapCanvas().isDrawing())
        after.append((_resident_mb(), _open_files()))
        print(f"{name}, run {number}: {after[-1][0]:.0f} MB, {sum(after[-1][1].values())} files open", flush=True)
    (first_mb, first_files), (last_mb, last_files) = after[0], after[-1]
    print(f"{name}: {last_mb - first_mb:+.0f} MB; more files open: {dict(last_files - first_files)}", flush=True)
    if last_mb - first_mb > MOST_GROWTH_MB or sum(last_files.values()) > sum(first_files.values()):
        faults.append(f"{name} grows")
