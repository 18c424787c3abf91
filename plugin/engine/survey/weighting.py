"""How many plots of the frame each counted plot stands for, from the fields that the design wrote."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..census.counts import parse_numbers, text_of
from ..census.table import Columns
from ..runtime.arithmetic import ratio
from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from . import fields

DESIGN_FIELDS = (fields.STRATUM, fields.WEIGHT, fields.SIZE, fields.DRAWN)
ROUNDING = 1e-6


def is_designed(field_names: Iterable[str]) -> bool:
    """Whether a layer with these fields came from a design."""
    return set(DESIGN_FIELDS) <= {name.lower() for name in field_names}


class Sampling(NamedTuple):
    """How each plot came to be drawn. A plot that was added by hand has no stratum, and stands only for itself."""

    stratum: NDArray[np.str_]
    drawn_weight: NDArray[np.floating]  # 1 / its probability
    size: NDArray[np.floating]
    drawn: NDArray[np.floating]  # the main plots of its stratum that were left to chance
    is_spare: NDArray[np.bool_]

    @classmethod
    def of(cls, columns: Columns, names: Sequence[str], layer: str) -> Sampling:
        """From a layer's columns, by their names in lower case."""
        weight, size, drawn = (
            parse_numbers(columns[name], names, name, layer, grouped=False) for name in DESIGN_FIELDS[1:]
        )
        stratum = np.array([text_of(value) for value in columns[fields.STRATUM]])
        is_sound = (weight >= 1 - ROUNDING) & (size > 0) & (drawn >= 0) & np.isfinite(weight + size + drawn)
        spoilt = np.flatnonzero((stratum != "") & ~is_sound).tolist()
        if spoilt:
            raise CensusError(
                tr(
                    "In '{layer}', the fields {fields} of {names} are not as the design wrote them. Restore them, or "
                    "draw the plots again with the same seed.",
                    layer=layer,
                    fields=listing(DESIGN_FIELDS[1:]),
                    names=listing([names[plot] for plot in spoilt]),
                )
            )
        roles = columns.get(fields.ROLE, [""] * len(names))
        return cls(
            stratum=stratum,
            drawn_weight=np.where(stratum == "", 1, weight),
            size=np.nan_to_num(size),
            drawn=np.nan_to_num(drawn),
            is_spare=np.array([text_of(role) == fields.SPARE for role in roles]),
        )

    def weights(self, counted: NDArray[np.bool_]) -> NDArray[np.floating]:
        """The counted plots of a stratum, spares among them, share the weight of its main plots. Others have 0."""
        _, stratum = np.unique(self.stratum, return_inverse=True)

        def in_stratum(values: NDArray[Any]) -> NDArray[np.floating]:
            return np.bincount(stratum, values).astype(float)[stratum]

        by_chance = self.drawn_weight > 1 + ROUNDING
        of_chance = self.drawn_weight * ratio(self.drawn, in_stratum(counted & by_chance))
        # Where some of the plots that were certain are not counted, the rest of them stand for those too.
        certain_size = self.size * ~by_chance
        of_certain = ratio(in_stratum(certain_size), in_stratum(certain_size * counted))
        return np.where(by_chance, of_chance, of_certain).clip(1) * counted
