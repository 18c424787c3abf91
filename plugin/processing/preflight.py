"""What can be said about a run of hearth:estimate before it starts, from headers and attributes alone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Callable

import numpy as np
from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingFeatureSourceDefinition

from ..engine.buildings.building_data import footprints_in
from ..engine.buildings.choices import Quality, choose_detector
from ..engine.buildings.forecast import Forecast, forecast
from ..engine.census.choice import TableChoice
from ..engine.census.preview import JoinPreview, preview_join
from ..engine.geometry.geodesy import check_crs, to_degrees
from ..engine.imagery.overlaps import Overlap, widest_overlap
from ..engine.imagery.scenes import open_images
from ..engine.inference.devices import Device, check_gpu_support
from ..engine.layers import no_count_field
from ..engine.request import DetectionRequest
from ..engine.runtime.errors import HearthError, MissingPackageError
from ..engine.runtime.faults import guarded
from ..engine.runtime.gdal_scope import quietly
from ..engine.runtime.language import tr
from ..engine.runtime.packages import require
from ..engine.survey.weighting import is_designed
from .algorithms.estimate import chosen_request
from .io.features import Features, crs_text
from .io.footprints import LayerFootprints
from .io.inputs import Inputs
from .parameters.census import chosen_settings, chosen_table
from .parameters.detection import chosen_detection


@dataclass
class Readiness:
    """What a run would do, and what it still lacks."""

    plans: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    forecast: Forecast | None = None
    seconds_by_quality: dict[Quality, float] = field(default_factory=dict)
    join: JoinPreview | None = None
    assumption: str = ""  # what stands in for counts, if there are none
    overlap: Overlap | None = None  # two images that may be two dates
    lacks_package: bool = False
    later: list[Callable[[Readiness], None]] = field(default_factory=list)  # the checks that open files

    def finish(self) -> None:
        """Make the checks that were left for later. They touch no layer, so any thread may."""
        while self.later:
            with self.trying():
                self.later.pop(0)(self)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Note a fault in the block as something missing, and go on."""
        try:
            with guarded(), quietly():
                yield
        except HearthError as error:
            self.lacks_package |= isinstance(error, MissingPackageError)
            self.missing += [str(error)] * (str(error) not in self.missing)


def _corners(inputs: Inputs) -> tuple[np.ndarray, np.ndarray] | None:
    with suppress(HearthError):  # what is wrong with the zones is said elsewhere
        if zones := inputs.features("ZONES"):
            x = (zones.extent.xMinimum(), zones.extent.xMaximum())
            y = (zones.extent.yMinimum(), zones.extent.yMaximum())
            return to_degrees(np.repeat(x, 2), np.tile(y, 2), crs_text(zones.crs))
    return None


def _mapped_buildings(inputs: Inputs) -> None:
    """Refuse footprints that lie nowhere, as a run would."""
    data = inputs.building_data("BUILDING_DATA")
    if isinstance(data, LayerFootprints):  # opening a file as delivered can take minutes
        footprints_in(data).reader(lambda line: None)


def _forecast_detection(
    detection: DetectionRequest, corners: tuple[np.ndarray, np.ndarray] | None, readiness: Readiness
) -> None:
    if detection.device is Device.GPU:
        check_gpu_support()
    opened = open_images(detection.sources)
    images, detector = choose_detector(opened, detection.choices)
    for quality in Quality:
        other = choose_detector(opened, replace(detection.choices, quality=quality))
        readiness.seconds_by_quality[quality] = forecast(*other, corners).seconds
    readiness.overlap = widest_overlap(images)
    readiness.forecast = forecast(images, detector, corners)
    readiness.plans.append(tr("Model: {reason}.", reason=detector.reason))


class _LastJoin:
    """The dock checks again at every change, and matching a table takes a good part of a second."""

    def __init__(self) -> None:
        self._made_from: object = None
        self._preview: JoinPreview

    def of(self, zones: Features, table: TableChoice) -> JoinPreview:
        saved_ns = table.path.stat().st_mtime_ns if table.path.is_file() else None
        made_from = (table, saved_ns, zones.columns)
        if made_from != self._made_from:
            self._preview = preview_join(zones.columns, zones.names, table)
            self._made_from = made_from
        return self._preview


_last_join = _LastJoin()


def _selection(zones: Features) -> str:
    if not zones.count:
        raise HearthError(
            tr(
                "Nothing is selected in '{layer}'. Select some zones, or untick 'Selected boundaries only'.",
                layer=zones.name,
            )
        )
    return tr("Zones selected: {count:,}.", count=zones.count)


def _try_join(zones: Features, table: TableChoice, readiness: Readiness) -> None:
    readiness.join = _last_join.of(zones.without_shapes(), table)
    if readiness.join.problem:
        raise HearthError(readiness.join.problem)
    readiness.plans += readiness.join.notes


def check(
    algorithm: QgsProcessingAlgorithm,
    values: dict[str, Any],
    context: QgsProcessingContext,
    *,
    detecting: bool,
    complete: bool,
) -> Readiness:
    """Check the values of hearth:estimate that are given, as far as that is instant. `finish` does the rest.

    Only `detecting` needs onnxruntime. If they are meant to be `complete`, they are also checked as a whole.
    """
    inputs = Inputs(algorithm, values, context)
    readiness = Readiness()
    with readiness.trying():
        require("scipy")
        if inputs.given("BUILDING_DATA"):
            _mapped_buildings(inputs)
    with readiness.trying():
        if detecting:
            require("onnxruntime")
        if inputs.given("IMAGERY") or inputs.given("SCENES"):
            readiness.later.append(partial(_forecast_detection, chosen_detection(inputs), _corners(inputs)))
    if inputs.given("ZONES"):
        with readiness.trying():
            zones = inputs.required_features("ZONES")
            check_crs(zones.name, crs_text(zones.crs))
            if isinstance(values["ZONES"], QgsProcessingFeatureSourceDefinition):
                readiness.plans.append(_selection(zones))
            if table := chosen_table(inputs):
                readiness.later.append(partial(_try_join, zones, table))
    with readiness.trying():
        if counted := inputs.counted_features("REFERENCE", "REFERENCE_FIELD"):
            check_crs(counted[0].name, crs_text(counted[0].crs))
    with readiness.trying():
        if surveyed := inputs.features("SURVEY"):
            check_crs(surveyed.name, crs_text(surveyed.crs))
            if not (inputs.field("SURVEY_FIELD") or inputs.given("HOUSEHOLDS") or is_designed(surveyed.fields.names())):
                raise no_count_field(surveyed.name)
    if not any(map(inputs.given, ("POPULATION_FIELD", "TABLE", "SURVEY", "KNOWN_TOTAL"))):
        settings = chosen_settings(inputs)
        readiness.assumption = (settings.with_households() if inputs.given("DWELLING_FIELD") else settings).assumption()
    if complete and not readiness.missing:
        with readiness.trying():
            chosen_request(inputs).check()
    return readiness
