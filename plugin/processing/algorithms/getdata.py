"""hearth:getdata."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputMultipleLayers,
    QgsProcessingOutputString,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFolderDestination,
    QgsProcessingUtils,
)

from ...engine.open_data import catalogue
from ...engine.open_data.area import Area
from ...engine.open_data.countries import Country
from ...engine.open_data.errors import NothingThereError, ServiceError
from ...engine.open_data.offers import IMAGERY_DATASETS, Dataset, Fetched, Offer, Search
from ...engine.report.summary import Summary
from ...engine.runtime.errors import CancelledError, HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.fetched_layers import FOLDER_NAME, layer_name
from ..io.inputs import Inputs
from ..io.network import qgis_client, qgis_world
from ..io.outputs import Outputs
from ..io.styles import styler_for
from ..parameters.kinds import polygons, switch, text

USUAL = (Dataset.BOUNDARIES, Dataset.GOOGLE_POINTS)


def _country(given: str) -> Country | None:
    if not given:
        return None
    for country in qgis_world().countries():
        if given.casefold() in (country.code.casefold(), country.name.casefold()):
            return country
    raise HearthError(tr("'{given}' is no country's code. Give its three letters, such as SLE.", given=given))


def _stop_on_failure(outcomes: dict[Dataset, Any], folder: Path) -> None:
    """A service with nothing for the area is an answer, if another has something. A service that fails is a fault."""
    errors = {dataset: error for dataset, error in outcomes.items() if isinstance(error, ServiceError)}
    has_files = len(errors) < len(outcomes)
    if not has_files or any(not isinstance(error, NothingThereError) for error in errors.values()):
        lines = [f"{tr(dataset.value)}: {error}" for dataset, error in errors.items()]
        lines += [tr("The rest was fetched, and is in {folder}.", folder=folder)] if has_files else []
        raise ServiceError("\n".join(lines))


class GetData(HearthAlgorithm):
    """Open data for an area."""

    NAME = "getdata"
    TITLE = tr("Get data")
    HELP = tr(
        "Fetches open data for an area: boundaries with their counts, buildings, imagery, and OpenStreetMap's places, "
        "health facilities, roads and rivers. Only the area is kept, with its credit and licence, for use offline.\n"
        "Files of buildings can be hundreds of megabytes, so list them first. A run that is stopped goes on from "
        "where it was when it is run again with the same folder."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(
            polygons("AREA", tr("Area"), optional=False),
            tr("The services are told its extent, and nothing else of it."),
        )
        labels = [tr(dataset.value) for dataset in Dataset]
        usual = [list(Dataset).index(dataset) for dataset in USUAL]
        self.add(QgsProcessingParameterEnum("WHAT", tr("What to get"), labels, True, usual), tr("Any number of these."))
        self.add(
            switch("LIST_ONLY", tr("Only list what exists")),
            tr("Gives each one's size, date and licence, and fetches none."),
        )
        self.add(
            text("COUNTRY", tr("Country")),
            tr("Its three letters, such as SLE, for boundaries. Left empty: the one that has most of the area."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterFolderDestination("FOLDER", tr("Folder"), optional=True),
            tr("No file in it is replaced. Left empty: open_data in the project's folder."),
        )
        for dataset in Dataset:
            kind = QgsProcessingOutputMultipleLayers if dataset in IMAGERY_DATASETS else QgsProcessingOutputVectorLayer
            self.addOutput(kind(dataset.name, tr(dataset.value)))
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("The summary as HTML")))

    def prepareAlgorithm(self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: Any) -> bool:
        chosen = self.parameterAsEnums(parameters, "WHAT", context)
        self._datasets = [dataset for index, dataset in enumerate(Dataset) if index in chosen] or list(USUAL)
        self._project = context.project()
        home = (self._project and self._project.homePath()) or QgsProcessingUtils.tempFolder()
        self._folder = Path(self.parameterAsString(parameters, "FOLDER", context) or Path(home) / FOLDER_NAME).resolve()
        self._feedback = feedback
        self._layers: list[tuple[Dataset, Path, str]] = []
        return super().prepareAlgorithm(parameters, context, feedback)

    def _check_cancelled(self) -> None:
        if self._feedback.isCanceled():
            raise CancelledError(tr("Cancelled."))

    def gather(self, inputs: Inputs) -> Work:
        features = inputs.required_features("AREA")
        country = _country(inputs.text("COUNTRY"))
        is_list_only = inputs.switch("LIST_ONLY")

        def work(outputs: Outputs, progress: Progress) -> None:
            client = qgis_client(self._check_cancelled, outputs.announce)
            search = Search(Area.of(features.zones), client, qgis_world(), country)
            listing = replace(search, client=catalogue.impatient(client))
            listed = {dataset: catalogue.look_up(listing, dataset) for dataset in self._datasets}
            rows = [(tr(dataset.value), catalogue.description(each)) for dataset, each in listed.items()]
            summary = Summary(tr("Open data for {place}", place=features.name), {tr("What exists"): rows})
            outputs.results.update(dict.fromkeys(dataset.name for dataset in Dataset), FOLDER=None)
            if not is_list_only:
                offers = {dataset: offer for dataset, offer in listed.items() if isinstance(offer, Offer)}
                outcomes = dict(catalogue.fetch(search, offers, self._folder, features.name, progress))
                _stop_on_failure({**listed, **outcomes}, self._folder)
                summary.tables[tr("Fetched")] = [self._keep(*each, features.name, outputs) for each in outcomes.items()]
                outputs.results["FOLDER"] = str(self._folder)
            outputs.summary(summary)

        return work

    def _keep(self, dataset: Dataset, outcome: catalogue.Outcome, place: str, outputs: Outputs) -> tuple[str, str]:
        """Make a dataset's files an output, and return its row of the summary."""
        if not isinstance(outcome, Fetched):
            return tr(dataset.value), str(outcome)
        paths = list(map(str, outcome.files))
        outputs.results[dataset.name] = paths if dataset in IMAGERY_DATASETS else paths[0]
        self._layers += [(dataset, path, layer_name(dataset, place, path)) for path in outcome.files]
        return tr(dataset.value), " ".join([", ".join(path.name for path in outcome.files) + ".", *outcome.notes])

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        for dataset, path, name in self._layers:
            details = QgsProcessingContext.LayerDetails(name, self._project, dataset.name)
            details.forceName = True
            context.addLayerToLoadOnCompletion(str(path), details)
            context.layerToLoadOnCompletionDetails(str(path)).setPostProcessor(styler_for(dataset.name))
        return {}
