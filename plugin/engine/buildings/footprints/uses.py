"""What a building's type says of its homes and floors."""

from __future__ import annotations

from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray

# OpenStreetMap's `building` values, and Overture's classes and subtypes. Any other value says nothing of use.
HOMES = frozenset(
    """apartments bungalow cabin detached dormitory dwelling_house farm ger house houseboat hut residential semi
    semidetached_house static_caravan stilt_house tent terrace trullo""".split()  # noqa: SIM905
)
NOT_HOMES = frozenset(
    """agricultural allotment_house barn beach_hut boathouse bridge_structure bunker carport cathedral chapel church
    civic clinic college commercial construction cowshed digester education entertainment factory farm_auxiliary
    fire_station garage garages glasshouse government grandstand greenhouse guardhouse hangar hospital hotel industrial
    kindergarten kiosk library manufacture medical military mosque office outbuilding parking pavilion post_office
    public religious retail roof ruins school service shed shrine silo slurry_tank sports_centre sports_hall stable
    stadium storage_tank sty supermarket synagogue temple toilets train_station transformer_tower transportation
    university warehouse wayside_shrine""".split()  # noqa: SIM905
)
# Lived in by some, so that Overture's subtype for them (military, religious) must not rule them out.
LODGINGS = frozenset({"barracks", "convent", "monastery", "presbytery"})
KNOWN_USES = HOMES | NOT_HOMES | LODGINGS

# The constants are judgement, not fitted.
MOST_FLOORS = 60  # more is likelier a height or a code
# Mappers give floors to the tall buildings first, so a handful among very many says nothing of the rest.
ENOUGH_FLOORS_GIVEN = 10
ENOUGH_SHARE_GIVEN = 0.01


def _are_given(floors: NDArray[np.floating]) -> NDArray[np.bool_]:
    return (floors >= 1) & (floors <= MOST_FLOORS)


class Uses:
    """The types that a layer holds, each with a code, and the floors of its buildings as far as they are given."""

    def __init__(self) -> None:
        self._codes: dict[str, int] = {}
        self._buildings: Counter[int] = Counter()
        self._floors: defaultdict[int, Counter[float]] = defaultdict(Counter)

    def add(self, uses: list[str], floors: NDArray[np.floating]) -> NDArray[np.int32]:
        """Take note of some buildings, and return the code of each one's type."""
        code_of = {use: self._codes.setdefault(use.strip().lower(), len(self._codes)) for use in set(uses)}
        codes = np.fromiter(map(code_of.__getitem__, uses), np.int32, len(uses))
        self._buildings.update(dict(enumerate(np.bincount(codes).tolist())))
        given = _are_given(floors)
        # Tenths, so that the counts stay few.
        for (code, level), count in Counter(zip(codes[given].tolist(), floors[given].round(1).tolist())).items():
            self._floors[code][level] += count
        return codes

    def _usual_floors(self, code: int) -> float:
        counts = self._floors[code]
        given = sum(counts.values())
        if given < min(ENOUGH_FLOORS_GIVEN, ENOUGH_SHARE_GIVEN * self._buildings[code]):
            return 1.0
        return float(np.median(np.repeat(list(counts), list(counts.values()))))

    def usual_floors(self) -> NDArray[np.float64]:
        """By code, the median of the floors given for that type in all that was added, or else 1."""
        return np.array([self._usual_floors(code) for code in range(len(self._codes))])

    def among(self, uses: frozenset[str]) -> NDArray[np.bool_]:
        """By code, whether the type is one of these."""
        return np.array([use in uses for use in self._codes], bool)


def filled_floors(given: NDArray[np.floating], usual: NDArray[np.floating]) -> NDArray[np.floating]:
    """Each building's floors where they are given, and else its `usual` ones."""
    return np.where(_are_given(given), given, usual)
