"""What can be said about a run of hearth:estimate before it starts, from headers and attributes alone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext

from ..engine.buildings.choices import Quality, choose_detector
from ..engine.buildings.forecast import Forecast, forecast
from ..engine.census.choice import TableChoice
from ..engine.census.preview import JoinPreview, preview_join
from ..engine.geometry.geodesy import check_crs, to_degrees
from ..engine.imagery.scenes import open_images
from ..engine.inference.devices import Device, check_gpu_support
from ..engine.runtime.errors import HearthError, MissingPackageError
from ..engine.runtime.faults import guarded
from ..engine.runtime.language import tr
from ..engine.runtime.packages import require
from .io.features import Features, crs_text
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
    lacks_package: bool = False

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Note a fault in the block as something missing, and go on."""
        try:
            with guarded():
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


def _source(inputs: Inputs, readiness: Readiness) -> str:
    if inputs.given("BUILDINGS"):
        return tr("The chosen building grid is used, so nothing needs detecting.")
    if not (inputs.given("IMAGERY") or inputs.given("SCENES")):
        raise HearthError(tr("Choose the imagery: add it to the project, then tick it above."))
    detection = chosen_detection(inputs)
    if detection.device is Device.GPU:
        check_gpu_support()
    opened = open_images(detection.sources)
    corners = _corners(inputs)
    images, detector = choose_detector(opened, detection.choices)
    readiness.forecast = forecast(images, detector, corners)
    for quality in Quality:
        other = choose_detector(opened, replace(detection.choices, quality=quality))
        readiness.seconds_by_quality[quality] = forecast(*other, corners).seconds
    return tr("Model: {reason}.", reason=detector.reason)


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


def _counts(inputs: Inputs, readiness: Readiness) -> list[str]:
    if not inputs.given("ZONES"):
        raise HearthError(tr("Choose the boundaries: a polygon layer, which you can also draw as a scratch layer."))
    zones = inputs.required_features("ZONES")
    table = chosen_table(inputs)
    check_crs(zones.name, crs_text(zones.crs))
    if table:
        preview = readiness.join = _last_join.of(zones, table)
        if preview.problem:
            raise HearthError(preview.problem)
        return preview.notes
    if inputs.given("POPULATION_FIELD") or inputs.given("SURVEY"):
        return []
    return [
        tr(
            "With no population field, Hearth assumes {assumption} (see More options).",
            assumption=chosen_settings(inputs).assumption(),
        )
    ]


def check(algorithm: QgsProcessingAlgorithm, values: dict[str, Any], context: QgsProcessingContext) -> Readiness:
    """Check these values of hearth:estimate, fast enough to do so as the user types."""
    inputs = Inputs(algorithm, values, context)
    readiness = Readiness()
    with readiness.trying():
        require("scipy")
    with readiness.trying():
        if not inputs.given("BUILDINGS"):
            require("onnxruntime")
    with readiness.trying():
        readiness.plans.append(_source(inputs, readiness))
    with readiness.trying():
        readiness.plans += _counts(inputs, readiness)
    for layer in ("REFERENCE", "SURVEY"):
        with readiness.trying():
            if counted := inputs.counted_features(layer, f"{layer}_FIELD"):
                check_crs(counted[0].name, crs_text(counted[0].crs))
    return readiness
