"""Choosing a country and a district by name, for someone who has no boundaries."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsProject
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QPushButton

from ..engine.credits import credit_in
from ..engine.open_data import catalogue
from ..engine.open_data.boundaries import CountryFile, CountryOffer, Place
from ..engine.open_data.client import Client
from ..engine.open_data.countries import Country
from ..engine.open_data.offers import Dataset, Fetched, size_text
from ..engine.open_data.saved import Saved
from ..engine.runtime.errors import HearthError
from ..engine.runtime.faults import guarded
from ..engine.runtime.language import tr
from ..engine.runtime.progress import Progress
from ..processing.io.network import qgis_world
from .controls import narrow
from .get_data_task import Activity, add_layers, as_tooltip, data_folder, zone_inputs
from .rows import Rows

LARGEST_UNASKED_BYTES = 20_000_000  # a larger download waits for another click; chosen for a phone's connection


class PlaceChooser(Rows):
    """Choosing a country fetches its boundaries, once. Choosing a place in it adds its zones to the project."""

    chosen = pyqtSignal(dict)  # ZONES and POPULATION_FIELD, for hearth:estimate
    busy = pyqtSignal(bool)

    def __init__(self, folder: Callable[[], Path]) -> None:
        super().__init__()
        self._folder = folder
        self._path = Path()  # of the chosen country's file
        self._offer: CountryOffer | None = None  # that waits for a click
        self._places: list[Place] = []
        self.country = QComboBox()
        self.district = QComboBox()
        self.download_button = QPushButton()
        self.activity = Activity()
        self.status = self.activity.status
        self.country.addItem(tr("Choose…"))
        with guarded():
            for country in qgis_world().countries():
                self.country.addItem(country.name, country.code)
        self.country.setToolTip(tr("Choosing a country fetches its boundaries and counts from the internet."))
        for label, box in ((tr("Country"), self.country), (tr("District"), self.district)):
            narrow(box)
            box.setMaxVisibleItems(20)
            self.add(label, box)
        self.add_wide(self.download_button)
        self.add_wide(self.activity)
        self.country.activated.connect(self._country_chosen)
        self.district.activated.connect(self._district_chosen)
        self.download_button.clicked.connect(self._download)
        self.activity.busy.connect(self.busy)
        QgsProject.instance().cleared.connect(self._forget)
        self._forget()

    def shut_down(self) -> None:
        """Stop any download."""
        self.activity.abandon(wait=True)

    def _forget(self) -> None:
        self.country.setCurrentIndex(0)
        self._clear()

    def _clear(self) -> None:
        self.activity.abandon()
        self.activity.say()
        self._offer = None
        self.download_button.hide()
        self.district.clear()
        self.district.setEnabled(False)

    def _country_chosen(self, *_: Any) -> None:
        self._clear()
        if not self.country.currentData():
            return
        country = Country(self.country.currentText(), self.country.currentData())
        try:
            self._path = data_folder(self._folder()) / f"{country.code}_all_boundaries.gpkg"
        except HearthError as error:
            self.activity.say(str(error))
            return
        if self._path.exists():
            self._download()
            return

        def look(client: Client, progress: Progress) -> Iterator[CountryOffer]:
            yield catalogue.country_offer(catalogue.impatient(client), country)

        self.activity.start(look, self._keep_offer, self._offered)
        self.activity.say(tr("Looking for the boundaries of {country}…", country=country.name))

    def _keep_offer(self, offer: CountryOffer) -> None:
        self._offer = offer

    def _offered(self, fault: str) -> None:
        if fault or not self._offer:
            return
        if self._offer.size is not None and self._offer.size <= LARGEST_UNASKED_BYTES:
            self._download()
        else:
            self.download_button.setText(tr("Download ({size})", size=size_text(self._offer.size)))
            self.download_button.show()
        self.activity.say(self._offer.credit.title, catalogue.description(self._offer.for_area(None)))

    def _download(self, *_: Any) -> None:
        offer = self._offer
        path = self._path

        def work(client: Client, progress: Progress) -> Iterator[list[Place]]:
            if offer:
                with catalogue.unfinished(client, path.parent, path.stem) as downloads:
                    offer.write(downloads, path, progress)
            yield CountryFile(path).places()

        self.download_button.hide()
        self.activity.start(work, self._list_places, self._downloaded)

    def _list_places(self, places: list[Place]) -> None:
        self._offer = None
        self._places = [Place(self.country.currentText()), *places]
        self.district.addItems([tr("Choose…"), tr("The whole country")])
        self.district.addItems([f"{place.name} ({place.parent})" if place.parent else place.name for place in places])
        self.district.setEnabled(True)

    def _downloaded(self, fault: str) -> None:
        if fault and self._offer:
            self.download_button.setText(tr("Try again"))
            self.download_button.show()

    def _district_chosen(self, index: int) -> None:
        if index < 1:
            return
        place = self._places[index - 1]
        path = self._path
        lines: list[str] = []

        def work(client: Client, progress: Progress) -> Iterator[Fetched]:
            saved = Saved(path.parent)
            key = f"{path.name} {path.stat().st_mtime_ns} {place.level} {place.fid}"
            stem = catalogue.file_stem(path.parent, place.name, "boundaries")
            fetched = saved.fetched(key) or CountryFile(path).write_place(place, stem)
            saved.keep(key, fetched)
            yield fetched

        def add(fetched: Fetched) -> None:
            (zones,) = add_layers(Dataset.BOUNDARIES, [place.name], fetched.files)
            inputs = zone_inputs(zones)
            with guarded():
                credit = credit_in(fetched.files[0])
            counted = tr("Zones: {count:,}, with counts of {year}.", count=zones.featureCount(), year=credit.date)
            uncounted = tr("Zones: {count:,}, with no counts.", count=zones.featureCount())
            lines.extend([counted if inputs["POPULATION_FIELD"] else uncounted, *fetched.notes])
            self.status.setToolTip(as_tooltip(credit.title, credit.attribution, credit.licence))
            self.chosen.emit(inputs)

        self.activity.start(work, add, lambda fault: self.activity.say(fault, *lines))
