"""People in a camp's shelters. No counted camp was at hand: these are published planning figures, not a fit."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..settings import HOUSEHOLD
from .model import Spread

FAMILY_TENT_M2 = 23.0  # UNHCR's, with its two vestibules
SITE_M2_A_PERSON = 45.0  # the Sphere Handbook's, with paths and services
CAMP_SPREAD = Spread(place=2.5, zone=1.8, exponent=0.2)  # a judgement
# Also judgement: ground may be a camp where roofs are this small and this close, and would hold this many people.
# A close village of huts looks the same, so only the user can say.
LARGEST_MEAN_SHELTER_M2 = 35.0
FEWEST_SHELTERS_A_CELL = 1.5
FEWEST_PEOPLE_IN_A_CAMP = 100


def people_in_shelters(roof_m2: NDArray[np.floating], shelter_m2: NDArray[np.floating] | float) -> NDArray[np.floating]:
    """Under this much roof, in shelters of this size.

    Up to a family tent, people follow the roof. Larger roofs may be roomier homes, stores or schools as well as shared
    shelters, so their people grow only with the square root.
    """
    roominess = np.sqrt(np.maximum(shelter_m2 / FAMILY_TENT_M2, 1))
    return roof_m2 * HOUSEHOLD / FAMILY_TENT_M2 / roominess
