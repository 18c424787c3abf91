"""The parameters that settlements and work areas share: the gap between settlements, and their names."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from qgis.core import QgsProcessingParameterNumber

from ...engine.planning.defaults import GAP_M
from ...engine.runtime.errors import ZoneError
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.features import Features
from ..io.places import positions_in
from .kinds import field, number, points_or_polygons

if TYPE_CHECKING:
    from ...engine.planning.places import Places

NAME_WORDS = ("name", "nom", "nama", "village")  # in a field's own name


def rounded(name: str, label: str, default: float | None, least: float, most: float) -> QgsProcessingParameterNumber:
    """A number that forms show without decimals."""
    parameter = number(name, label, default, least, most)
    parameter.setMetadata({"widget_wrapper": {"decimals": 0}})
    return parameter


def add_places(algorithm: HearthAlgorithm) -> None:
    """Add PLACES and NAME_FIELD."""
    algorithm.add(points_or_polygons("PLACES", tr("Place names")), tr("A point for each known town or village."))
    algorithm.add(field("NAME_FIELD", tr("Their names"), "PLACES"), tr("If blank, Hearth looks for the field."))


def add_gap(algorithm: HearthAlgorithm, advanced: bool = False) -> None:
    """Add GAP."""
    algorithm.add(
        rounded("GAP", tr("Gap between settlements, m"), GAP_M, 0, 5000),
        tr("Homes with less empty land than this between them are one settlement."),
        advanced,
    )


def _name_field(features: Features) -> str:
    """The field called `name`, or else the only text field that could hold names."""
    texts = [name for name, values in features.columns.items() if any(isinstance(value, str) for value in values)]
    exact = [name for name in texts if name.lower() in NAME_WORDS]
    likely = [name for name in texts if any(word in name.lower() for word in NAME_WORDS)]
    candidates = exact or likely or texts
    if len(candidates) != 1:
        raise ZoneError(tr("Choose the field of '{layer}' that holds the places' names.", layer=features.name))
    return candidates[0]


def places_in(features: Features, name_field: str) -> tuple[Places, NDArray[np.intp]]:
    """Each point of a layer with its name, and the row that it is of."""
    from ...engine.planning.places import Places  # it needs scipy, which the plugin must load without

    positions, row = positions_in(features)
    names = ["" if name is None else str(name).strip() for name in features.column(name_field or _name_field(features))]
    return Places([names[index] for index in row], *positions), row
