"""The dock's list of the open data that exists for an area, and the fetching of what is ticked."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsApplication, QgsProject
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from ..engine.open_data import catalogue
from ..engine.open_data.area import Area
from ..engine.open_data.client import Client
from ..engine.open_data.offers import (
    BUILDING_DATASETS,
    IMAGERY_DATASETS,
    ZONE_DATASETS,
    Dataset,
    Fetched,
    Offer,
    Search,
    size_text,
)
from ..engine.runtime.errors import HearthError
from ..engine.runtime.faults import guarded
from ..engine.runtime.language import tr
from ..engine.runtime.packages import require
from ..engine.runtime.progress import Progress
from ..processing.io.features import Features
from ..processing.io.fetched_layers import layer_name
from ..processing.io.inputs import Inputs
from ..processing.io.network import qgis_world
from .get_data_addresses import AddressesDialog
from .get_data_task import Activity, add_layers, as_tooltip, data_folder, zone_inputs
from .runner import project_context

# Buildings first, since that is the question which the panel answers.
ORDER = list(dict.fromkeys([*catalogue.PREFERRED_BUILDINGS, *BUILDING_DATASETS, *IMAGERY_DATASETS, *Dataset]))
LIST_LINES = 9  # of text in view


class GetDataPanel(QWidget):
    """`area` gives a value for hearth:getdata's AREA, or None. Nothing is asked of the network but on a click."""

    fetched = pyqtSignal(dict)  # inputs of hearth:estimate
    busy = pyqtSignal(bool)

    def __init__(self, area: Callable[[], Any], folder: Callable[[], Path]) -> None:
        super().__init__()
        self._area_value = area
        self._folder = folder
        self._area: Area | None = None  # that the list is for
        self._place = ""
        self._listed: dict[Dataset, catalogue.Listed] = {}  # in the order of the list's items
        self._is_fetching = False
        self.list_button = QPushButton(tr("List what exists"))
        self.addresses_button = QPushButton(tr("Addresses…"))
        self.offers = QListWidget()
        self.fetch_button = QPushButton()
        self.activity = Activity()
        self.status = self.activity.status
        self.list_button.setToolTip(tr("Asks the services on the internet what they have for this area."))
        self.offers.setWordWrap(True)
        self.offers.setAlternatingRowColors(True)
        self.offers.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.offers.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.offers.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.offers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.offers.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.offers.setFixedHeight(LIST_LINES * self.fontMetrics().height())
        buttons = QHBoxLayout()
        buttons.addWidget(self.list_button, 1)
        buttons.addWidget(self.addresses_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(buttons)
        for widget in (self.offers, self.fetch_button, self.activity):
            layout.addWidget(widget)
        self.list_button.clicked.connect(self.look)
        self.addresses_button.clicked.connect(lambda: AddressesDialog(self).open())
        self.fetch_button.clicked.connect(self._fetch)
        self.offers.itemChanged.connect(self._arrange)
        self.activity.busy.connect(self.busy)
        QgsProject.instance().cleared.connect(self._clear)
        self._clear()

    def shut_down(self) -> None:
        """Stop any download."""
        self.activity.abandon(wait=True)

    def area_changed(self) -> None:
        """Drop a list that is for another area. A download goes on, since its files are of use all the same."""
        if self._is_fetching:
            self._area = None
        elif self._listed or self.activity.is_busy:
            self._clear()

    def _clear(self) -> None:
        self.activity.abandon()
        self.activity.say()
        self._is_fetching = False
        self._listed = {}
        self.offers.clear()
        self._arrange()

    def _ticked(self) -> dict[Dataset, Offer]:
        items = map(self.offers.item, range(self.offers.count()))
        ticked = [each for each, item in zip(self._listed.items(), items) if item.checkState() == Qt.CheckState.Checked]
        return {dataset: offer for dataset, offer in ticked if isinstance(offer, Offer)}

    def _arrange(self, *_: Any) -> None:
        sizes = [offer.size for offer in self._ticked().values()]
        known = size_text(sum(filter(None, sizes)))
        text = tr("Fetch ({size} or more)", size=known) if None in sizes else tr("Fetch ({size})", size=known)
        self.fetch_button.setText(text if any(sizes) else tr("Fetch"))
        self.fetch_button.setEnabled(bool(sizes))
        self.fetch_button.setVisible(bool(self._listed) and not self._is_fetching)
        self.offers.setVisible(bool(self._listed))
        self.offers.setEnabled(not self._is_fetching)
        self.list_button.setEnabled(not self._is_fetching)

    def _features(self) -> Features:
        value = self._area_value()
        if value is None or value == "":
            raise HearthError(tr("Say where first, under question 1."))
        algorithm = QgsApplication.processingRegistry().algorithmById("hearth:getdata")
        with guarded():
            require("scipy")
            return Inputs(algorithm, {"AREA": value}, project_context()).required_features("AREA")

    def look(self, *_: Any) -> None:
        """Ask each service what it has for the area, and list the answers as they come."""
        self._clear()
        try:
            features = self._features()
            folder = data_folder(self._folder())
        except HearthError as error:
            self.activity.say(str(error))
            return
        self._place = features.name

        def work(client: Client, progress: Progress) -> Iterator[tuple[Area, Dataset, catalogue.Listed]]:
            search = Search(Area.of(features.zones), catalogue.impatient(client), qgis_world())
            saved = catalogue.saved_offers(search.area, folder)
            for done, dataset in enumerate(sorted(ORDER, key=lambda dataset: dataset not in saved)):
                progress(done / len(ORDER))
                yield search.area, dataset, saved.get(dataset) or catalogue.look_up(search, dataset)

        more = tr("Further down the list: imagery, boundaries, places, health facilities, roads and rivers.")
        self.activity.start(work, lambda finding: self._list(*finding), lambda fault: self.activity.say(fault or more))

    def _list(self, area: Area, dataset: Dataset, listed: catalogue.Listed) -> None:
        self._area = area
        self._listed[dataset] = listed
        item = QListWidgetItem(f"{tr(dataset.value)}\n{catalogue.description(listed)}")
        if isinstance(listed, Offer):
            item.setCheckState(Qt.CheckState.Unchecked)
            item.setToolTip(as_tooltip(listed.credit.title, listed.credit.attribution, listed.credit.licence))
        else:
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.offers.addItem(item)
        if not self._ticked() and (best := self._suggestion(dataset, listed)):
            self._item(best).setCheckState(Qt.CheckState.Checked)
        self._arrange()

    def _suggestion(self, latest: Dataset, listed: catalogue.Listed) -> Dataset | None:
        """The buildings to tick, as soon as that is clear: any that are here already, or else the best on offer."""
        if latest in BUILDING_DATASETS and isinstance(listed, Offer) and listed.is_saved:
            return latest
        preferred = catalogue.PREFERRED_BUILDINGS
        are_all_listed = latest in preferred and set(preferred) <= set(self._listed)
        return catalogue.widest(self._listed, preferred) if are_all_listed else None

    def _item(self, dataset: Dataset) -> QListWidgetItem:
        return self.offers.item(list(self._listed).index(dataset))

    def _fetch(self, *_: Any) -> None:
        try:
            folder = data_folder(self._folder())
        except HearthError as error:
            self.activity.say(str(error))
            return
        area = self._area
        offers = self._ticked()
        place = self._place
        layers: dict[Dataset, list[Any]] = {}
        lines: list[str] = []
        if area is None:
            return

        def work(client: Client, progress: Progress) -> Iterator[tuple[Dataset, catalogue.Outcome, list[str]]]:
            for dataset, outcome in catalogue.fetch(
                Search(area, client, qgis_world()), offers, folder, place, progress
            ):
                files = outcome.files if isinstance(outcome, Fetched) else ()
                yield dataset, outcome, [layer_name(dataset, place, path) for path in files]

        def take(dataset: Dataset, outcome: catalogue.Outcome, names: list[str]) -> None:
            if isinstance(outcome, Fetched):
                layers[dataset] = [layer.id() for layer in add_layers(dataset, names, outcome.files)]
                self._item(dataset).setCheckState(Qt.CheckState.Unchecked)
            if said := " ".join(outcome.notes) if isinstance(outcome, Fetched) else str(outcome):
                lines.append(tr("{dataset}: {outcome}", dataset=tr(dataset.value), outcome=said))

        def end(fault: str) -> None:
            self._is_fetching = False
            is_unfinished = bool(self._ticked())
            if layers and self._area is not None:
                self.fetched.emit(_estimate_inputs(offers, layers))
            if self._area is None:
                self._clear()
            elif is_unfinished and (folder / catalogue.UNFINISHED).exists():
                lines.append(tr("Fetch again to go on from where it stopped."))
            self._arrange()
            count = sum(map(len, layers.values()))
            self.activity.say(fault, tr("Layers ready: {count:,}.", count=count) if count else "", *lines)

        self.activity.start(work, lambda finding: take(*finding), end)
        self._is_fetching = True
        self._arrange()


def _estimate_inputs(offers: dict[Dataset, Offer], layer_ids: dict[Dataset, list[str]]) -> dict[str, Any]:
    """The best of each kind among the fetched layers that are still in the project."""
    project = QgsProject.instance()
    kept = {dataset: offers[dataset] for dataset, ids in layer_ids.items() if set(ids) <= set(project.mapLayers())}
    inputs: dict[str, Any] = {}
    if zones := catalogue.widest(kept, ZONE_DATASETS):
        inputs.update(zone_inputs(project.mapLayer(layer_ids[zones][0])))
    if buildings := catalogue.widest(kept, BUILDING_DATASETS):
        inputs["BUILDING_DATA"] = layer_ids[buildings][0]
    # Beside footprints, even a little sharp imagery adds more than Sentinel-2 does.
    if imagery := Dataset.AERIAL if buildings and Dataset.AERIAL in kept else catalogue.widest(kept, IMAGERY_DATASETS):
        inputs["IMAGERY"] = layer_ids[imagery]
    return inputs
