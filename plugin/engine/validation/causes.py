"""What in the building grid most likely explains each large error. docs/report.md gives the rules."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.cell_fractions import TileRuns
from ..geometry.stretches import Stretches
from ..geometry.zones import Zones
from ..grids.building_grid import BUILT, BUILT_FROM, SEEN, SETTLED_M2, BuildingGrid
from ..runtime.arithmetic import ratio
from ..runtime.parallel import on_all_cores
from ..runtime.progress import Progress
from .cause_kinds import Cause
from .comparison import FROM_THE_OTHERS, PLOTS_FROM_THE_OTHERS, Comparison

LARGE_ROOF_M2 = 800  # where allocation starts to discount a roof
# The rest are judgements, which only word a hint.
LARGE_ROOF_SHARE = 0.25  # of a zone's built area
UNSEEN_SHARES = (0.1, 0.5)  # less never explains an error, and more always does; between, half the error is needed
FEWEST_CELLS = 4
NOTABLE = 1.25  # times too many or too few
FEWEST_FOR_A_TREND = 3  # zones
BUILT_UP_M2 = 150  # in the mean cell: about a sixth of the ground. In the country, the median zone's is enough


class _Evidence(NamedTuple):
    """By zone."""

    cells: NDArray[np.floating]
    seen_cells: NDArray[np.floating]
    built_m2: NDArray[np.floating]
    large_m2: NDArray[np.floating]  # of that, under large roofs
    marked_m2: NDArray[np.floating]  # on non-residential land, and in neither of those


def _evidence(grid: BuildingGrid, zones: Zones, non_residential: Zones | None, progress: Progress) -> _Evidence:
    large = [name for size_m2, name in BUILT_FROM.items() if size_m2 >= LARGE_ROOF_M2 and name in grid.band_numbers]
    fractions = zones.fractions(grid.frame)
    marks = non_residential.fractions(grid.frame) if non_residential else None

    def of_tile(runs: TileRuns) -> list[np.ndarray]:
        bands = grid.read(runs.box, large)
        marked_runs = [marks.runs(runs.box)] if marks else []
        stretches = Stretches(runs, *marked_runs, bands=bands.values())
        bands = {name: stretches.of(values) for name, values in bands.items()}
        in_large_roofs = sum((bands[name] for name in large), np.zeros(len(stretches)))
        marked = np.zeros(len(stretches))
        for excluded in map(stretches.pieces, marked_runs):
            marked = excluded.by_stretch(excluded.share).clip(0, 1)
        amounts = (bands[SEEN], bands[BUILT] * (1 - marked), in_large_roofs * (1 - marked), bands[BUILT] * marked)
        pieces = stretches.pieces(runs)
        return [pieces.by_owner(values[pieces.stretch] * pieces.share, len(zones)) for values in amounts]

    tiles = fractions.tile_runs(fractions.box & grid.box, progress)
    sums = sum(on_all_cores(of_tile, tiles), np.zeros((4, len(zones))))
    return _Evidence(fractions.areas(len(zones)), *sums)


def _usual(amount: NDArray[np.floating], comparison: Comparison) -> float:
    """The median zone's amount for each true person. NaN if too few zones have both."""
    known = comparison.scored & (comparison.true > 0) & (amount > 0)
    return float(np.median(amount[known] / comparison.true[known])) if known.sum() >= FEWEST_FOR_A_TREND else np.nan


def likely_causes(
    grid: BuildingGrid,
    zones: Zones,
    comparison: Comparison,
    progress: Progress,
    non_residential: Zones | None = None,
    households: NDArray[np.floating] | float = np.nan,
) -> NDArray[np.str_]:
    """The value of a Cause for each zone with a large error, and "" for the others. `households` are a survey's."""
    found = _evidence(grid, zones, non_residential, progress)
    true = comparison.true
    too_many = comparison.excess > 0
    bias = _usual(comparison.estimate, comparison)
    fits_bias = np.abs(ratio(comparison.estimate, true) / bias - 1) < 0.5
    # Where the zones are too few to show what is usual, the estimate's own roof for each person stands in.
    usual_m2 = _usual(found.built_m2, comparison)
    implied = comparison.estimate if np.isnan(usual_m2) else found.built_m2 / usual_m2
    roofs_explain = (implied - true) * comparison.excess >= comparison.excess**2 / 2  # half of the error or more
    lacks_roofs = ~too_many & roofs_explain
    cover_m2 = ratio(found.built_m2, found.seen_cells)
    is_built_up = cover_m2 >= min(BUILT_UP_M2, float(np.median(cover_m2[comparison.scored])))
    marked_share = ratio(found.marked_m2, found.marked_m2 + found.built_m2)
    unseen_share = 1 - ratio(found.seen_cells, found.cells)
    households = np.broadcast_to(households, true.shape)
    at_usual_size = households / _usual(households, comparison)
    is_held_out = comparison.title in (FROM_THE_OTHERS, PLOTS_FROM_THE_OTHERS)
    from_elsewhere = Cause.BORROWED if is_held_out else Cause.NEIGHBOURS
    signs = {  # the first that holds is taken
        Cause.LITTLE_SEEN: unseen_share > np.clip(ratio(np.abs(comparison.excess), true) / 2, *UNSEEN_SHARES),
        Cause.MARKED: ~too_many & (marked_share * true > -comparison.excess / 2),
        Cause.NO_BUILDINGS: found.built_m2 < SETTLED_M2,
        Cause.HOUSEHOLDS: (at_usual_size - true) * comparison.excess >= comparison.excess**2 / 2,
        Cause.RATE: fits_bias & np.where(too_many, bias > NOTABLE, bias < 1 / NOTABLE),
        Cause.LARGE_ROOFS: too_many & (found.large_m2 > LARGE_ROOF_SHARE * found.built_m2),
        Cause.TINY: found.cells < FEWEST_CELLS,
        Cause.NOT_HOMES: too_many & roofs_explain,
        Cause.CROWDED: lacks_roofs & is_built_up,
        Cause.MISSED: lacks_roofs,
        from_elsewhere: (implied <= true * NOTABLE) & (implied >= true / NOTABLE),
    }
    causes = np.select(list(signs.values()), [cause.value for cause in signs], Cause.UNCLEAR.value)
    return np.where(comparison.is_large, causes, "")
