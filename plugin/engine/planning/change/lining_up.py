"""How far the second date's roofs lie from the first's. Two images of one place are seldom less than metres apart."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage

from ...buildings.together.shapes import metres_a_cell
from ...buildings.together.votes import FURTHEST_M
from ...geometry.box import Box
from ...grids.building_grid import BUILDINGS
from ...grids.roof_map import SIDE, RoofMap, over_spots
from ...runtime.errors import GridError
from ...runtime.language import tr
from .pair import Pair

BLOCK_CELLS = 32  # about 1 km, which is lined up and compared at once
REACH_SPOTS = SIDE  # a cell: about FURTHEST_M
SAMPLED_BLOCKS = 12  # the most built, which give the usual step
PATTERN_SPOTS = 9  # what is broader than this is taken away, so that a town matches by its roofs and not its outline
FEWEST_BUILDINGS = 4  # fewer could match by chance
LEAST_CORRELATION = 0.45
FEWEST_MISPLACED = 10  # buildings, since a search of a kilometre around gives chance more room
FAR_LEAD = 1.3  # over the best step within reach
COST_A_SPOT = 0.03  # tents in rows also match one row on, so a longer step has to match by this share better

Step = NDArray[np.floating]  # down and across, in spots
NO_STEP = np.zeros(2)


def _pattern(roofs: RoofMap, seen: NDArray[np.bool_]) -> NDArray[np.float32]:
    return (roofs.roof - ndimage.uniform_filter(roofs.roof, PATTERN_SPOTS)) * seen


def _products(first: NDArray[np.float32], second: NDArray[np.float32]) -> NDArray[np.floating]:
    """How well two patterns match at each step from the first to the second. Negative steps wrap round."""
    return fft.irfft2(fft.rfft2(second) * fft.rfft2(first).conj(), first.shape)


def _summit(three: NDArray[np.floating]) -> float:
    """How far from the middle one of three values the parabola through them peaks."""
    bend = 2 * three[1] - three[0] - three[2]
    return float(np.clip((three[2] - three[0]) / (2 * bend), -1, 1)) if bend > 0 else 0.0


def step_between(before: RoofMap, after: RoofMap, usual: Step = NO_STEP) -> Step | None:
    """From the first date's roofs to the second's, if their patterns clearly match at one step."""
    seen = before.seen & after.seen
    if min(roofs.buildings[seen].sum() for roofs in (before, after)) < FEWEST_BUILDINGS:
        return None
    first, second = _pattern(before, seen), _pattern(after, seen)
    products = _products(first, second)
    steps = np.arange(-REACH_SPOTS - 1, REACH_SPOTS + 2)
    products = products[np.ix_(steps, steps)]
    inner = steps[1:-1]
    from_usual = np.hypot(inner[:, None] - usual[0], inner - usual[1])
    scores = products[1:-1, 1:-1] * (1 - COST_A_SPOT * from_usual)
    row, column = np.add(np.unravel_index(scores.argmax(), scores.shape), 1)
    if products[row, column] <= LEAST_CORRELATION * min(np.square(first).sum(), np.square(second).sum()):
        return None
    down = steps[row] + _summit(products[row - 1 : row + 2, column])
    across = steps[column] + _summit(products[row, column - 1 : column + 2])
    return np.array([down, across])


def _most_built_blocks(pair: Pair) -> list[Box]:
    """Those with buildings on both dates count for more than those with as many on one."""
    blocks = []
    for tile in pair.box.tiles(8 * BLOCK_CELLS):
        counts = [np.nan_to_num(grid.read(tile)[BUILDINGS]) for grid in (pair.before, pair.after)]
        for block in (tile & pair.box).tiles(BLOCK_CELLS):
            blocks.append((sum(np.sqrt(cells[block.within(tile)].sum()) for cells in counts), block))
        blocks = sorted(blocks, reverse=True)[:SAMPLED_BLOCKS]
    return [block for buildings, block in blocks if buildings]


def _check_not_misplaced(pair: Pair, block: Box) -> None:
    """Stop if the block's roofs match clearly better beyond reach than within it."""
    around = block.grown(BLOCK_CELLS)
    before, after = pair.roof_maps(around)
    is_own = np.zeros(around.shape, bool)
    is_own[block.within(around)] = True
    own = over_spots(is_own)
    if after.buildings[own].sum() < FEWEST_MISPLACED:
        return
    first, second = _pattern(before, before.seen), _pattern(after, after.seen & own)
    products = _products(first, second)
    down, across = (np.abs(fft.fftfreq(size, 1 / size)) for size in products.shape)
    is_near = (down[:, None] <= REACH_SPOTS + 1) & (across <= REACH_SPOTS + 1)
    row, column = np.unravel_index(products.argmax(), products.shape)
    least = max(
        FAR_LEAD * products[is_near].max(), LEAST_CORRELATION * min(np.square(first).sum(), np.square(second).sum())
    )
    if products[row, column] > least:
        distance_m = np.hypot(*np.array([across[column], down[row]]) * metres_a_cell(block.top).ravel()) / SIDE
        raise GridError(
            tr(
                "'{after}' shows the buildings of '{before}' about {distance_m:,.0f} m away, and Hearth lines up only "
                "about {furthest_m} m. Correct the position or the coordinate reference system of one source, and "
                "make its building grid again.",
                after=pair.after.name,
                before=pair.before.name,
                distance_m=distance_m,
                furthest_m=FURTHEST_M,
            )
        )


def usual_step(pair: Pair) -> Step | None:
    """The step for blocks with too few roofs to have their own. Stops if the dates lie too far apart to line up."""
    blocks = _most_built_blocks(pair)
    steps = []
    for block in blocks:
        step = step_between(*pair.roof_maps(block.grown(2)))
        if step is not None:
            steps.append(step)
    if blocks:
        _check_not_misplaced(pair, blocks[0])
    return np.median(steps, axis=0) if steps else None
