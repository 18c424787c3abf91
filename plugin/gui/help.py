"""The manual, read from the plugin's own folder, so that it needs no network."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument, QTextTable
from qgis.PyQt.QtWidgets import QDialog, QHBoxLayout, QPushButton, QTextBrowser, QVBoxLayout, QWidget

from ..engine.runtime.language import tr
from ..engine.runtime.version import ROOT

GUIDE = ROOT / "docs" / "guide.md"
WINDOW_SIZE = (860, 640)  # fits a screen of 1366×768
PICTURE_PX = 760
PARAGRAPH_GAP_PX = 8


def anchor_of(heading: str) -> str:
    """What a Markdown link calls a heading: `Buildings from?` is `buildings-from`."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class _Page(QTextBrowser):
    """One Markdown file. Qt reads those, but gives their headings no anchors and their pictures no limit."""

    def __init__(self) -> None:
        super().__init__()
        self.path = GUIDE
        self.setOpenLinks(False)

    def loadResource(self, kind: int, name: QUrl) -> Any:
        picture = QImage(str(self.path.parent / name.path()))
        if picture.width() > PICTURE_PX:
            return picture.scaledToWidth(PICTURE_PX, Qt.TransformationMode.SmoothTransformation)
        return picture

    def read(self, path: Path) -> None:
        """Show this file from its top."""
        self.path = path
        document = QTextDocument(self)
        document.setDocumentMargin(2 * PARAGRAPH_GAP_PX)
        document.setMarkdown(path.read_text(encoding="utf-8"))
        block = document.begin()
        while block.isValid():
            self._finish(QTextCursor(block))
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setBorderCollapse(True)
                look.setCellPadding(PARAGRAPH_GAP_PX / 2)
                look.setTopMargin(PARAGRAPH_GAP_PX)
                look.setBottomMargin(PARAGRAPH_GAP_PX)
                table.setFormat(look)
        self.setDocument(document)

    def _finish(self, cursor: QTextCursor) -> None:
        """Give a heading its anchor, and room above it."""
        paragraph = cursor.blockFormat()
        if not paragraph.headingLevel():
            return
        paragraph.setTopMargin(2 * PARAGRAPH_GAP_PX)
        paragraph.setBottomMargin(PARAGRAPH_GAP_PX)
        cursor.setBlockFormat(paragraph)
        cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
        letter = cursor.charFormat()
        letter.setAnchor(True)
        letter.setAnchorNames([anchor_of(cursor.block().text())])
        cursor.setCharFormat(letter)


class HelpWindow(QDialog):
    """The guide, and the pages that it links to. It stays open beside QGIS."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Hearth's guide"))
        self.resize(*WINDOW_SIZE)
        self.page = _Page()
        self._history: list[tuple[Path, int]] = []  # a file, and how far down it the reader was
        self.back_button = QPushButton(tr("Back"))
        self.back_button.setEnabled(False)
        buttons = QHBoxLayout()
        buttons.addWidget(self.back_button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.addLayout(buttons)
        layout.addWidget(self.page)
        self.page.anchorClicked.connect(self._follow)
        self.back_button.clicked.connect(self._go_back)

    def open_at(self, link: str) -> None:
        """Show the window at a link as the guide would write it, such as `report.md#the-summary`."""
        self.show()
        self.raise_()
        self._turn_to(GUIDE.parent / QUrl(link).path(), QUrl(link).fragment())

    def _turn_to(self, path: Path, anchor: str) -> None:
        self.page.read(path)
        self.page.scrollToAnchor(anchor)

    def _follow(self, url: QUrl) -> None:
        if url.scheme():
            QDesktopServices.openUrl(url)
            return
        path = self.page.path.parent / url.path() if url.path() else self.page.path
        if path.suffix == ".md" and path.is_file():
            self._history.append((self.page.path, self.page.verticalScrollBar().value()))
            self.back_button.setEnabled(True)
            self._turn_to(path, url.fragment())

    def _go_back(self) -> None:
        path, position = self._history.pop()
        self.back_button.setEnabled(bool(self._history))
        self.page.read(path)
        self.page.verticalScrollBar().setValue(position)
