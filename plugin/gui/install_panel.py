"""The dock's offer to install what QGIS lacks."""

from __future__ import annotations

from html import escape
from pathlib import Path

from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QApplication, QCheckBox, QFormLayout, QHBoxLayout, QProgressBar, QPushButton, QWidget

from ..engine.runtime.language import tr
from ..installation.diagnostics import diagnostics
from ..installation.installer import Installer
from .labels import message_label


class InstallPanel(QWidget):
    """The buttons 'Install' and 'Copy diagnostics', with the installer's options."""

    installed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.installer = Installer(self)
        self.gpu = QCheckBox(tr("With GPU support"))
        self.wheels = QgsFileWidget()
        self.outcome = message_label("installation")
        self.gpu.setToolTip(tr("WebGPU, for graphics cards of any make. It needs Python 3.11 or later."))
        self.wheels.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.wheels.setToolTip(tr("For a machine that is offline. Left empty, the packages are downloaded."))
        self.install_button = QPushButton(tr("Install"))
        self.copy_button = QPushButton(tr("Copy diagnostics"))
        self.install_button.setToolTip(
            tr("Into a folder of Hearth's own in this profile. QGIS's packages stay as they are.")
        )
        self.progress = QProgressBar()
        self.progress.setMaximum(0)  # pip does not say how far it has come
        self.progress.hide()
        buttons = QHBoxLayout()
        layout = QFormLayout(self)
        buttons.addWidget(self.install_button)
        buttons.addWidget(self.copy_button)
        layout.addRow(tr("Folder of wheels"), self.wheels)
        for row in (self.gpu, buttons, self.progress, self.outcome):
            layout.addRow(row)
        self.install_button.clicked.connect(self._install)
        self.copy_button.clicked.connect(self._copy)
        self.installer.ended.connect(self._ended)

    def _install(self) -> None:
        folder = self.wheels.filePath().strip('" ')
        self.install_button.setEnabled(False)
        self.progress.show()
        self.outcome.setText(tr("Installing…"))
        self.installer.start(self.gpu.isChecked(), Path(folder) if folder else None)

    def _ended(self, failure: str) -> None:
        self.install_button.setEnabled(True)
        self.progress.hide()
        self.outcome.setText(
            tr("<b>Nothing was installed.</b> {failure}", failure=escape(failure))
            if failure
            else tr("Everything is installed.")
        )
        if not failure:
            self.installed.emit()

    def _copy(self) -> None:
        QApplication.clipboard().setText(diagnostics())
        self.outcome.setText(tr("Versions, providers and the last faults are on the clipboard."))
