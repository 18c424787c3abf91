"""What a building raster's values are: as its name says, or as they alone can be. In any doubt, the user is asked."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from enum import Enum

import numpy as np
from numpy.typing import NDArray

from ...runtime.errors import GridError
from ...runtime.language import stored, tr


class Units(Enum):
    """Scripts choose these by position, so new ones go last."""

    FOUND = stored("Found from its values")
    SETTLED = stored("Settled or not")
    SHARE = stored("Built share, 0 to 1")
    PERCENT = stored("Built percent")
    AREA = stored("Built m² in the pixel")
    COUNT = stored("Buildings in the pixel")


# The bounds below are judgement, set wide of what real products hold.
MOST_CLASSES = 20  # a raster with no more distinct values may be a classification
MASK_VALUES = (1, 100, 255)
YEARS = (1900, 2100)
CROWDED_M2 = 10  # of land to a building or a person: a value that leaves less counts neither
LEAST_M2_A_BUILDING = 4  # a value that leaves less is refused even if it is said to count buildings
OVERSHOOT = 1.05  # resampling and a projection's scale take values a little past a full pixel

# Names are matched in lower case, with "_" around each word.
TOTAL_AREA = re.compile(r"_buildings?_.*total_area_")  # WorldPop's, which gives a pixel the whole of each roof
NAMED_UNITS = (
    (re.compile(r"_built_s_"), Units.AREA),  # GHSL's built-up surface
    (TOTAL_AREA, Units.AREA),
    (re.compile(r"_(buildings?|bldg?s?|structures?)_(.*_)?counts?_|_b_?counts?_"), Units.COUNT),
    (re.compile(r"_(percent|percentage|pct)_"), Units.PERCENT),
    (re.compile(r"_wsf_?evolution"), Units.SETTLED),
)
# Sister products, whose values would pass for m² or counts: GHSL's non-residential surface, volume, height, classes and
# people, and WorldPop's people, densities, means and lengths. Its PIB count has a building in every pixel it touches.
OTHER_PRODUCTS = re.compile(
    r"_built_(s_nres|v|h|c)_|_ghs_(pop|smod)_|_ppp_"
    r"|_buildings?(_.*_|_)?(density|mean|cv|length|height|volume|count_pib)_"
)
# Where a name gives no units, these keep the values from deciding: volumes can pass for m², and flags for a mask.
OTHER_QUANTITIES = re.compile(
    r"(volumen?|height|elevation)s?_|_(m3|m³|hauteur|altura|dem|dsm|ndvi|ndbi|population|población|população)_"
    r"|_(urban_?rural|rural_?urban|urbanicity|degurba|smod)_"
    r"|_buildings_v\d+_\d+_[a-z]"  # WorldPop's series, of which only the counts and total areas serve
    r"|_buildings?(_.*_|_)?(urban|rural)_"
)


@dataclass
class Values:
    """What a raster holds, gathered a block at a time."""

    least: float = math.inf
    least_positive: float = math.inf
    most: float = 0.0
    at_most: int = 0  # how many pixels hold the largest value
    zeros: int = 0
    known: int = 0
    unknown: int = 0
    levels: set[float] = field(default_factory=set)  # above 0, and gathered only until there are many

    def add(self, block: NDArray[np.float32]) -> None:
        """Take in some pixels, with NaN for no-data."""
        is_known = np.isfinite(block)
        known = int(np.count_nonzero(is_known))
        others = block[is_known & (block != 0)]
        self.known += known
        self.unknown += block.size - known
        self.zeros += known - others.size
        self.least = min(self.least, float(others.min(initial=0 if self.zeros else math.inf)))
        positive = others[others > 0]
        if not positive.size:
            return
        least = float(positive.min())
        most = float(positive.max())
        self.least_positive = min(self.least_positive, least)
        if most > self.most:
            self.most = most
            self.at_most = 0
        self.at_most += int(np.count_nonzero(positive == self.most))
        if not self.has_many_levels:
            self.levels.update([most] if least == most else np.unique(positive)[: MOST_CLASSES + 1].tolist())

    @property
    def has_many_levels(self) -> bool:
        """Whether the values are too varied to be classes."""
        return len(self.levels) > MOST_CLASSES

    @property
    def are_years(self) -> bool:
        """Whether every value but 0 could be the year in which the pixel was built on."""
        return bool(self.levels) and YEARS[0] <= self.least_positive and self.most <= YEARS[1]


def _by_values(values: Values, pixel_m2: float) -> Units | None:
    """The one reading that the values allow, if there is just one."""
    most = values.most
    if len(values.levels) <= 1 and most in (0, *MASK_VALUES):
        return Units.SETTLED
    if most <= 1:
        return Units.SHARE
    if not values.has_many_levels or values.are_years:
        return None
    could_be_counts = most <= pixel_m2 / CROWDED_M2
    if most <= 100:
        # Counts have no ceiling, whereas full pixels pile up at 100%. In a pixel of 100 m², percent and m² agree.
        has_ceiling = most == 100 and values.at_most >= 3
        could_be_area = pixel_m2 > 100 * OVERSHOOT
        could_be_heights = most <= 30
        return Units.PERCENT if has_ceiling or not (could_be_area or could_be_heights) else None
    could_be_scaled = most in (254, 255)
    could_be_elevation = values.least_positive > most / 4
    return None if could_be_counts or could_be_scaled or could_be_elevation else Units.AREA


def _words(names: list[str]) -> list[str]:
    return [re.sub(r"[\W_]+", "_", f"_{name.lower()}_") for name in names]


def _found(layer: str, names: list[str], values: Values, pixel_m2: float) -> Units:
    named = {units for pattern, units in NAMED_UNITS if any(map(pattern.search, names))}
    if any(map(OTHER_PRODUCTS.search, names)) or (not named and any(map(OTHER_QUANTITIES.search, names))):
        raise GridError(
            tr(
                "By its name, '{image}' holds neither all the built area nor a count of buildings. Choose the same "
                "publisher's GHS_BUILT_S, total_area or centroid-based count file, or say what it holds in 'Units'.",
                image=layer,
            )
        )
    if len(named) == 1:
        return named.pop()
    if units := _by_values(values, pixel_m2):
        return units
    if values.are_years:
        raise GridError(
            tr(
                "The values of '{image}', from {least:g} to {most:g}, look like years. If they are the years in which "
                "the land was built on, choose 'Settled or not' in 'Units'.",
                image=layer,
                least=values.least_positive,
                most=values.most,
            )
        )
    raise GridError(
        tr(
            "The values of '{image}', up to {most:g}, could be classes, percent, m² or numbers of buildings. Say which "
            "in 'Units'.",
            image=layer,
            most=values.most,
        )
    )


def _fits(units: Units, names: list[str], values: Values, pixel_m2: float) -> bool:
    if values.least < 0:
        return False
    if units is Units.SETTLED:
        return len(values.levels) <= 1 or values.are_years
    if units is Units.AREA and any(map(TOTAL_AREA.search, names)):
        return True
    full = {
        Units.SHARE: 1,
        Units.PERCENT: 100,
        Units.AREA: pixel_m2,
        Units.COUNT: max(pixel_m2 / LEAST_M2_A_BUILDING, 10),
    }
    return values.most <= OVERSHOOT * full[units]


def checked_units(chosen: Units, layer: str, names: list[str], values: Values, pixel_m2: float) -> Units:
    """The units to read a raster in, from the `names` of its layer, file and band and the area of its largest pixel.

    Raises GridError if they are in doubt, or if the values do not fit them.
    """
    names = _words(names)
    units = _found(layer, names, values, pixel_m2) if chosen is Units.FOUND else chosen
    if not _fits(units, names, values, pixel_m2):
        raise GridError(
            tr(
                "'{image}' has values from {levels:g} to {most:g}, which do not fit '{units}'. Choose other "
                "units, set its no-data value, or turn its classes into 0 and 1 in the raster calculator.",
                image=layer,
                levels=values.least,
                most=values.most,
                units=tr(units.value),
            )
        )
    return units
