"""What can be said about a run of hearth:estimate before it starts, from headers alone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext

from ..engine.census.join import join
from ..engine.detection.models import choose_model
from ..engine.detection.network import Device, check_gpu_support
from ..engine.errors import HearthError
from ..engine.geodesy import check_crs
from ..engine.imagery.image import Image
from ..engine.packages import require
from .detect import Detection
from .estimate_parameters import chosen_settings, chosen_table
from .features import crs_text
from .inputs import Inputs


@dataclass
class Readiness:
    plans: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)

    @contextmanager
    def trying(self) -> Iterator[None]:
        try:
            yield
        except HearthError as error:
            self.missing.append(str(error))


def _source(inputs: Inputs) -> str:
    if inputs.given("BUILDINGS"):
        return "The chosen building grid is used, so nothing needs detecting."
    if not inputs.given("IMAGERY"):
        raise HearthError("Choose the imagery: add it to the project, then tick it above.")
    detection = Detection.chosen_in(inputs)
    if detection.device is Device.GPU:
        check_gpu_support()
    return f"Model: {choose_model([Image(source) for source in detection.sources], detection.model).reason}."


def _counts(inputs: Inputs) -> list[str]:
    if not inputs.given("ZONES"):
        raise HearthError("Choose the boundaries: a polygon layer, which you can also draw as a scratch layer.")
    zones, table = inputs.required_features("ZONES"), chosen_table(inputs)
    check_crs(zones.name, crs_text(zones.crs))
    if table:
        return join(zones.columns, zones.names, table.match(zones.columns), table.count_column).notes
    if inputs.given("POPULATION_FIELD") or inputs.given("SURVEY"):
        return []
    return [f"With no population field, Hearth assumes {chosen_settings(inputs).assumption()} (see More options)."]


def check(algorithm: QgsProcessingAlgorithm, values: dict[str, Any], context: QgsProcessingContext) -> Readiness:
    inputs, readiness = Inputs(algorithm, values, context), Readiness()
    with readiness.trying():
        require("scipy")
    with readiness.trying():
        readiness.plans.append(_source(inputs))
    with readiness.trying():
        readiness.plans += _counts(inputs)
    for layer in ("REFERENCE", "SURVEY"):
        with readiness.trying():
            if counted := inputs.counted_features(layer, f"{layer}_FIELD"):
                check_crs(counted[0].name, crs_text(counted[0].crs))
    return readiness
