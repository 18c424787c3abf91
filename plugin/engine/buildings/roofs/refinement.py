"""The careful cascade's stronger networks. Each runs on some blocks, and its answer is blended with the one so far."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...inference.devices import CPU, Device
from ...inference.model_file import DENSITY
from ...inference.network import Check, Network, as_bytes
from ...inference.segmenter import BLOCK_PX, COARSE_PX, RoofMaps
from ...inference.selection import card, on_best_device
from ...inference.shipped import shipped
from ...inference.tiling import Piece, cover
from .blocks import block_peaks


class Refinement(NamedTuple):
    """A shipped network, and the blocks that it is asked about, by their peak probability of roof so far."""

    name: str
    faintest: float  # the peak from which it is asked
    sure: float | None  # a roof so sure makes land settled, whatever the doubts near it
    weight: float  # of its log odds, against those so far
    context_px: int
    gpu_tile_px: int  # without the context
    gpu_batch: int


# These were chosen on the places that docs/accuracy.md lists as used, for the most accuracy in the time allowed.
OUTLINER = Refinement("outliner", faintest=0.2, sure=None, weight=0.6, context_px=16, gpu_tile_px=64, gpu_batch=64)
SECOND_LOOK = Refinement(
    "second_look", faintest=0.3, sure=0.95, weight=0.4, context_px=8, gpu_tile_px=16, gpu_batch=128
)
LARGEST_PIECE_PX = 512  # their layers are wide, and memory grows with the piece
SMALL_CORE_PX = 100  # between roofs with less core than this, each network misses some of the seams


def _blend_table(weight: float) -> NDArray[np.uint8]:
    """The joint probability for each pair of two networks' bytes. `weight` is the second's."""
    probability = (np.arange(256) + 0.5) / 256
    log_odds = np.log(probability / (1 - probability))
    joint = (1 - weight) * log_odds[:, None] + weight * log_odds
    return as_bytes(1 / (1 + np.exp(-joint)))


def _enlarged(blocks: NDArray[np.bool_], times: int) -> NDArray[np.bool_]:
    return blocks.repeat(times, 0).repeat(times, 1)


class Refiner:
    """One of the stronger networks, on the best device that works."""

    def __init__(self, refinement: Refinement, device: Device) -> None:
        self._refinement = refinement
        self._network = on_best_device(device, self._load, self._trial)
        self._blend = _blend_table(refinement.weight)

    def _load(self, provider: str) -> Network:
        """The two graphs share one file of weights: a protocol buffer that follows another is merged into it."""
        name = self._refinement.name
        graph = shipped(f"{name}_int8" if provider == CPU else name)
        return Network(graph + shipped(f"{name}_weights"), provider, gpu_batch=self._refinement.gpu_batch)

    def _trial(self, network: Network) -> tuple[NDArray[np.uint8], float]:
        side_px = self._refinement.gpu_tile_px + 2 * self._refinement.context_px
        crops = np.stack([card(side_px)] * 4)
        return as_bytes(network.run(crops)), 1 if network.provider == CPU else len(crops) / network.gpu_batch

    def _pieces(self, asked: NDArray[np.bool_], inner: Box) -> list[Piece]:
        context_px = self._refinement.context_px
        if self._network.provider == CPU:
            return cover(asked, BLOCK_PX, context_px, inner, LARGEST_PIECE_PX)
        # A GPU wants one shape, and hardly minds that the crops overlap.
        tile_px = self._refinement.gpu_tile_px
        tiles = block_peaks(asked, inner.blocks(tile_px).shape)
        boxes = (Box(column, row, column + 1, row + 1) for row, column in np.argwhere(tiles).tolist())
        keeps = (box.scaled(tile_px, tile_px).moved(inner.left, inner.top) for box in boxes)
        return [Piece(keep, keep.grown(context_px)) for keep in keeps]

    def refine(
        self, maps: RoofMaps, asked: NDArray[np.bool_], pixels: NDArray[np.uint8], inner: Box, check: Check
    ) -> None:
        """Blend its answer into `maps`, which cover the part `inner` of the pixels, in the blocks `asked`.

        If it gives a count density, that takes the place of the one so far. For small roofs the higher stands.
        """
        names = [name for name in self._network.output_names if name in (self._network.output_names[0], DENSITY)]
        for pieces, batch in self._network.batches(pixels, self._pieces(asked, inner), check):
            probabilities, *densities = self._network.run_for(batch, names)
            for index, (keep, run) in enumerate(pieces):
                blocks = asked[keep.blocks(BLOCK_PX).within(inner.blocks(BLOCK_PX))]
                so_far = maps.probabilities[(..., *keep.within(inner))]
                answer = as_bytes(probabilities[(index, ..., *keep.within(run))])
                np.copyto(so_far, self._blend[so_far, answer], where=_enlarged(blocks, BLOCK_PX))
                if densities:
                    kept = keep.blocks(COARSE_PX)
                    density = densities[0][index, 0][kept.within(run.blocks(COARSE_PX))]
                    target = maps.density[kept.within(inner.blocks(COARSE_PX))]
                    density = np.where(density > 1 / SMALL_CORE_PX, np.maximum(density, target), density)
                    np.copyto(target, density, where=_enlarged(blocks, BLOCK_PX // COARSE_PX))
