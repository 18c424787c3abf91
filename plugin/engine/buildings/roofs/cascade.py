"""From a window's pixels to roofs: denoise, rule out empty ground cheaply, segment the rest, and refine that."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.morphology import grown
from ...inference.devices import CPU, NAMES, Device
from ...inference.model_file import ModelFile
from ...inference.network import Check, Network
from ...inference.segmenter import BLOCK_PX, RoofMaps, segmenter_on
from ...inference.shipped import shipped
from ...inference.tiling import Piece, cover
from .blocks import blocks_in_question, clear_blocks
from .noise import NOISE_BLOCK_PX, noisy_blocks
from .refinement import Refinement, Refiner


class Gate(NamedTuple):
    """A shipped model that gives each block the probability that it holds a building."""

    name: str
    block_px: int
    context_px: int
    threshold: float
    sure: float = 0  # what the block or one beside it must reach; it takes a block more of context


# The thresholds were chosen on the places that docs/accuracy.md lists as used.
SCREEN = Gate("screen", block_px=16, context_px=48, threshold=0.25, sure=0.6)
EDGES = Gate("edges", block_px=64, context_px=0, threshold=0.5)
PATCHES = Gate("patches", block_px=64, context_px=0, threshold=0.25)


@dataclass(frozen=True)
class Stages:
    """Which networks run, and the thresholds on their answers."""

    model: ModelFile
    for_cpu: str | None = None  # a shipped copy of the model in 8 bits
    gates: tuple[Gate, ...] = ()
    refinements: tuple[Refinement, ...] = ()
    denoise: bool = True
    upsample: bool = False
    hide_cloud: bool = True
    threshold: float = 0.5
    lone_threshold: float = 0  # what a roof or one near it must reach, since most false alarms are faint and alone
    core_threshold: float = 0.35  # any higher, and ridges split roofs in two
    smallest_share: float = 0  # of a building, that a core must be to count

    def settings(self) -> dict[str, Any]:
        """All that bears on the result, for JSON."""
        plain = {name: value for name, value in vars(self).items() if name != "model"}
        model = self.model
        convention = vars(model.convention) if model.convention else None
        return {
            **plain,
            "sha256": hashlib.sha256(model.data).hexdigest(),
            "gsd_m": model.gsd_m,
            "convention": convention,
        }


class Cascade:
    """The stages, loaded on a device."""

    def __init__(self, stages: Stages, device: Device) -> None:
        self.stages = stages
        self._device = device
        self._segmenter = segmenter_on(
            device,
            stages.model,
            for_cpu=shipped(stages.for_cpu) if stages.for_cpu else None,
            upsampler=shipped("upsampler") if stages.upsample else None,
        )
        self._gates = [(gate, Network(shipped(gate.name))) for gate in stages.gates]
        on_cpu = self._segmenter.network.provider == CPU
        self._refiners = [(stage, Refiner(stage, Device.CPU if on_cpu else device)) for stage in stages.refinements]
        self.device_name = NAMES[self._segmenter.network.provider]

    def __reduce__(self) -> tuple[Any, ...]:
        return Cascade, (self.stages, self._device)  # each machine of a cluster picks its own device

    @cached_property
    def _denoiser(self) -> Network:
        return Network(shipped("denoiser"))

    def denoised(self, pixels: NDArray[np.uint8], check: Check = lambda: None) -> NDArray[np.uint8]:
        """The pixels with their noisy blocks restored. Sides are multiples of NOISE_BLOCK_PX."""
        if not self.stages.denoise or not (noisy := noisy_blocks(pixels)).any():
            return pixels
        restored = pixels.copy()
        self._denoiser.paint(pixels, cover(noisy, NOISE_BLOCK_PX, BLOCK_PX, Box(0, 0, 0, 0)), restored, check)
        for row, column in np.argwhere(~noisy).tolist():
            block = (..., *Box(column, row, column + 1, row + 1).scaled(NOISE_BLOCK_PX, NOISE_BLOCK_PX).slices)
            restored[block] = pixels[block]
        restored *= pixels[0] | pixels[1] | pixels[2] > 0
        return restored

    def likely(self, pixels: NDArray[np.uint8], flags: NDArray[np.bool_], inner: Box) -> NDArray[np.bool_]:
        """Those of the flagged blocks of `inner` that pass every gate."""
        for gate, network in self._gates:
            step = gate.block_px // BLOCK_PX
            blocks = flags.reshape(len(flags) // step, step, -1, step).any((1, 3))
            chances = np.zeros((1, *(size // gate.block_px for size in pixels.shape[1:])), np.uint8)
            pieces = cover(blocks, gate.block_px, gate.context_px, inner)
            rim_px = gate.block_px if gate.sure else 0
            network.paint(pixels, [Piece(keep.grown(rim_px), run) for keep, run in pieces], chances)
            passed = (chances[0] >= 255 * gate.threshold) & grown(chances[0] >= 255 * gate.sure, 1)
            passed = passed[inner.blocks(gate.block_px).slices]
            flags = flags & passed.repeat(step, 0).repeat(step, 1)
        return flags

    def roof_maps(
        self, pixels: NDArray[np.uint8], flags: NDArray[np.bool_], inner: Box, gsd_m: float, check: Check
    ) -> RoofMaps:
        """Over the part `inner` of the pixels. There is no roof outside the blocks that are flagged and likely."""
        flags = self.likely(pixels, flags, inner)
        maps = self._segmenter(pixels, flags, inner, gsd_m, check)
        clear_blocks(maps, ~flags)
        for refinement, refiner in self._refiners:
            asked = blocks_in_question(maps, refinement.faintest, refinement.sure)
            refiner.refine(maps, asked, pixels, inner, check)
        return maps
