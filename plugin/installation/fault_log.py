"""Tracebacks of Hearth's faults: whole in QGIS's message log, and without folders for a fault report."""

from __future__ import annotations

import logging
import re
from collections import deque

from qgis.core import Qgis, QgsMessageLog

from ..engine.runtime.faults import LOG

KEPT = 3
# The folders of a path, on any system. They may hold the user's name.
FOLDERS = re.compile(r"""(?:\b[A-Za-z]:|(?<![\w.]))[\\/](?:[^\\/"'\n]*(?<! )[\\/])+""")


class FaultLog(logging.Handler):
    """Listens to the engine's logger while the plugin is loaded."""

    def __init__(self) -> None:
        super().__init__()
        self.recent: deque[str] = deque(maxlen=KEPT)

    def listen(self, on: bool) -> None:
        """Start or stop."""
        LOG.setLevel(logging.INFO if on else logging.NOTSET)
        (LOG.addHandler if on else LOG.removeHandler)(self)

    def emit(self, record: logging.LogRecord) -> None:
        """Keep one record, from any thread."""
        text = self.format(record)
        self.recent.append(FOLDERS.sub("", text))
        QgsMessageLog.logMessage(text, "Hearth", Qgis.MessageLevel.Warning, notifyUser=False)


FAULT_LOG = FaultLog()
