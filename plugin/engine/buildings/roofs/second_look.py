"""The careful cascade's last stage: a network a hundred times as costly, on the few blocks that are in doubt."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.morphology import grown
from ...inference.devices import CPU, Device
from ...inference.network import Check, Network, as_bytes
from ...inference.segmenter import BLOCK_PX, COARSE_PX, RoofMaps
from ...inference.selection import card, on_best_device
from ...inference.shipped import shipped
from ...inference.tiling import Piece, cover

# These were chosen on the places that docs/accuracy.md lists as used, for the most accuracy in the time allowed.
FAINTEST_DOUBT = 0.2  # the peak probability of roof from which a block is in doubt
SURE = 0.97  # the peak from which it is not
SURE_REACH_BLOCKS = 2  # about half a cell. Beside a sure roof, a doubtful one does not decide whether land is settled.
SECOND_WEIGHT = 0.6  # of the second network's log odds, against the first's
CONTEXT_PX = 8

TAUGHT_SHIFT = 1.0  # in log odds; where teaching moved the answer further, the user's marks stand
GPU_BATCH = 128


def _block_peaks(values: np.ndarray, blocks: tuple[int, int]) -> np.ndarray:
    """The largest value in each of so many blocks, down and across."""
    by_rows = values.reshape(blocks[0], -1, values.shape[1]).max(1)
    step = values.shape[1] // blocks[1]
    return np.maximum.reduce([by_rows[:, offset::step] for offset in range(step)])


def blocks_in_doubt(maps: RoofMaps) -> NDArray[np.bool_]:
    """The blocks that may hold a roof, and have no sure one near."""
    roof = maps.probabilities[0]
    blocks = (roof.shape[0] // BLOCK_PX, roof.shape[1] // BLOCK_PX)
    peaks = _block_peaks(roof, blocks)
    is_taught = _block_peaks(np.abs(maps.taught_shift), blocks) > TAUGHT_SHIFT
    return (peaks >= 255 * FAINTEST_DOUBT) & ~grown(peaks >= 255 * SURE, SURE_REACH_BLOCKS) & ~is_taught


def _blend_table() -> NDArray[np.uint8]:
    """The joint probability for each pair of the two networks' bytes."""
    probability = (np.arange(256) + 0.5) / 256
    log_odds = np.log(probability / (1 - probability))
    joint = (1 - SECOND_WEIGHT) * log_odds[:, None] + SECOND_WEIGHT * log_odds
    return as_bytes(1 / (1 + np.exp(-joint)))


def _load(provider: str) -> Network:
    """The two graphs share one file of weights: a protocol buffer that follows another is merged into it."""
    graph = shipped("second_look_int8" if provider == CPU else "second_look")
    return Network(graph + shipped("second_look_weights"), provider, gpu_batch=GPU_BATCH)


def _trial(network: Network) -> tuple[NDArray[np.uint8], float]:
    crops = np.stack([card(BLOCK_PX + 2 * CONTEXT_PX)] * 4)
    return as_bytes(network.run(crops)), 1 if network.provider == CPU else len(crops) / network.gpu_batch


class SecondLook:
    """The stronger network, on the best device that works."""

    def __init__(self, device: Device) -> None:
        self._network = on_best_device(device, _load, _trial)
        self._blend = _blend_table()

    def _pieces(self, doubts: NDArray[np.bool_], inner: Box) -> list[Piece]:
        if self._network.provider == CPU:
            return cover(doubts, BLOCK_PX, CONTEXT_PX, inner)
        # A GPU wants one shape, and hardly minds that the crops overlap.
        blocks = (Box(column, row, column + 1, row + 1) for row, column in np.argwhere(doubts).tolist())
        keeps = (block.scaled(BLOCK_PX, BLOCK_PX).moved(inner.left, inner.top) for block in blocks)
        return [Piece(keep, keep.grown(CONTEXT_PX)) for keep in keeps]

    def settle(
        self, maps: RoofMaps, doubts: NDArray[np.bool_], pixels: NDArray[np.uint8], inner: Box, check: Check
    ) -> None:
        """Blend its answer into `maps`, which cover the part `inner` of the pixels, in the blocks of `doubts`."""
        for pieces, batch in self._network.batches(pixels, self._pieces(doubts, inner), check):
            for (keep, run), answer in zip(pieces, as_bytes(self._network.run(batch))):
                first = maps.probabilities[(..., *keep.within(inner))]
                second = answer[(..., *keep.within(run))]
                blocks = doubts[keep.moved(-inner.left, -inner.top).blocks(BLOCK_PX).slices]
                np.copyto(first, self._blend[first, second], where=blocks.repeat(BLOCK_PX, 0).repeat(BLOCK_PX, 1))
        # The first network's density does not hold for cores that it doubted.
        step = BLOCK_PX // COARSE_PX
        maps.density[doubts.repeat(step, 0).repeat(step, 1)] = 0
