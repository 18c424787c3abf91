"""Short messages in the dock."""

from __future__ import annotations

import math
from html import escape
from pathlib import Path

from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtWidgets import QLabel

from ..engine.runtime.language import tr


def duration(seconds: float) -> str:
    """A time to wait, no more exact than a forecast deserves."""
    if seconds < 55:
        return tr("{seconds} s", seconds=max(5, 5 * math.ceil(seconds / 5)))
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("{minutes} min", minutes=minutes)


def message_label(name: str) -> QLabel:
    """A label of rich text that wraps and can be copied."""
    label = QLabel()
    label.setObjectName(name)
    label.setWordWrap(True)
    label.setTextFormat(Qt.TextFormat.RichText)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def link_to(path: str | Path, label: str) -> str:
    """A link to a file or folder, as HTML."""
    address = QUrl.fromLocalFile(str(path)).toEncoded().data().decode()
    return f'<a href="{escape(address)}">{escape(label)}</a>'
