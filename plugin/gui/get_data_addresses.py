"""The table of the services' addresses, for when one has moved."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLabel, QLineEdit, QWidget

from ..engine.open_data.addresses import USUAL_ADDRESSES
from ..engine.runtime.language import tr
from ..processing.io.network import choose_addresses, chosen_addresses

ADDRESS_CHARACTERS = 70


class AddressesDialog(QDialog):
    """A box for each service, which shows its usual address while it is empty."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Addresses of open data"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.boxes = {service: QLineEdit(url) for service, url in chosen_addresses().items()}
        layout = QFormLayout(self)
        layout.addRow(QLabel(tr("If a service has moved, give its new address. An empty box means the usual one.")))
        for service, box in self.boxes.items():
            box.setPlaceholderText(USUAL_ADDRESSES[service])
            box.setMinimumWidth(ADDRESS_CHARACTERS * self.fontMetrics().averageCharWidth())
            layout.addRow(service.value, box)
        buttons = QDialogButtonBox()
        buttons.addButton(QDialogButtonBox.StandardButton.Ok)
        buttons.addButton(QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout.addRow(buttons)

    def accept(self) -> None:
        choose_addresses({service: box.text() for service, box in self.boxes.items()})
        super().accept()
