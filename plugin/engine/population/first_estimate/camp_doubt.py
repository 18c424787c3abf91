"""Ground that looks like a camp, which the model would give a third of its people if it is one."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...runtime.arithmetic import ratio
from ..ground import Site
from ..homes import Homes
from .camps import people_in_shelters
from .sources import Source, source_of

# Judgements of a zone that may be a camp. A close village of huts looks the same, so only the user can say.
LARGEST_MEAN_SHELTER_M2 = 35.0
FEWEST_SHELTERS_A_CELL = 2.5  # of the cells that have any
FEWEST_SHELTERS = 20


def people_if_camp(homes: Homes, site: Site) -> NDArray[np.floating]:
    """The people that each zone would hold as a camp. It is 0 unless the zone looks like one, and nothing was said."""
    settings = site.settings
    if settings.camp or settings.has_own_rate or source_of(site.grid) is not Source.ROOFS:
        return np.zeros_like(homes.built_m2)
    shelters = homes.dwellings / settings.inhabited_share
    shelter_m2 = ratio(homes.built_m2, shelters)
    are_close = shelters >= np.maximum(FEWEST_SHELTERS_A_CELL * homes.settled, FEWEST_SHELTERS)
    people = people_in_shelters(homes.built_m2, shelter_m2) * settings.inhabited_share
    return np.where(are_close & (shelter_m2 <= LARGEST_MEAN_SHELTER_M2), people, 0)
