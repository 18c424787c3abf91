"""Roof and core probabilities from any segmentation model, on the best device that works."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, gdal_array

from ..geometry.box import Box
from .devices import CPU, Device
from .model_file import DENSITY, TAUGHT_SHIFT, Convention, ModelFile
from .network import Check, Network, as_bytes
from .selection import card, on_best_device
from .tiling import Piece, cover, lattice

BLOCK_PX = 16
CONTEXT_PX = 32  # with less, roofs split where pieces meet, and area depends on the window
GPU_TILE_PX = 320
FREE_TILE_PX = 512  # for a model from elsewhere that takes any size
SCALE_SLACK = 1.12  # pixels this near to a model's own size are given as they are
COARSE_PX = 4  # the step of a model's further outputs


class RoofMaps(NamedTuple):
    """A model's answer. The last two are at every COARSE_PX, and 0 if the model does not give them."""

    probabilities: NDArray[np.uint8]  # of roof and of core, from 0 to 255
    density: NDArray[np.float32]  # the buildings that one pixel of core stands for
    taught_shift: NDArray[np.float32]  # what teaching added to the log odds

    @classmethod
    def blank(cls, box: Box) -> RoofMaps:
        """No roofs, over a box of whole blocks."""
        density, taught_shift = np.zeros((2, *box.blocks(COARSE_PX).shape), np.float32)
        return cls(np.zeros((2, *box.shape), np.uint8), density, taught_shift)


def _resized(batch: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    if batch.shape[2:] == shape:
        return batch
    bands = gdal_array.OpenArray(np.ascontiguousarray(batch).reshape(-1, *batch.shape[2:]))
    found = bands.ReadAsArray(buf_ysize=shape[0], buf_xsize=shape[1], resample_alg=gdal.GRIORA_Bilinear)
    return found.reshape(*batch.shape[:2], *shape)


def _with_cores(roofs: np.ndarray) -> np.ndarray:
    """For models that give roofs alone: a core is as likely as the least likely of a pixel and its neighbours."""
    cores = roofs.copy()
    for near, far in ((np.s_[..., 1:], np.s_[..., :-1]), (np.s_[..., 1:, :], np.s_[..., :-1, :])):
        np.minimum(cores[near], roofs[far], out=cores[near])
        np.minimum(cores[far], roofs[near], out=cores[far])
    return np.concatenate([roofs, cores], 1)


class Segmenter:
    """A model that marks roofs, loaded on one device."""

    def __init__(self, model: ModelFile, network: Network, upsampler: Network | None) -> None:
        self.network = network
        self._convention = model.convention
        self._gsd_m = model.gsd_m
        self._upsampler = upsampler
        self._coarse_names = [name for name in (DENSITY, TAUGHT_SHIFT) if name in network.output_names[1:]]

    def _foreign(self, batch: np.ndarray, convention: Convention, side_px: int) -> np.ndarray:
        pixels = _resized(batch, (side_px, side_px)).astype(np.float32)
        if convention.channels == 1:
            pixels = pixels.mean(1, keepdims=True)
        mean, deviation = (
            np.array(values, np.float32)[:, None, None] * 255 for values in (convention.mean, convention.deviation)
        )
        found = self.network.run(((pixels - mean) / deviation).astype(convention.dtype, copy=False))
        found = found.reshape(len(batch), -1, *found.shape[-2:]).astype(np.float32, copy=False)
        if convention.gives_logits:
            odds = np.exp(found.clip(-60, 60))
            found = odds / (odds.sum(1, keepdims=True) + (found.shape[1] == 1))
        roofs = found[:, convention.building_class, None]
        if found.shape[1] > 2:
            roofs = roofs * (roofs >= found.max(1, keepdims=True))
        missing = side_px - roofs.shape[-1]
        rim = (missing // 2, missing - missing // 2)
        return np.pad(as_bytes(roofs.clip(0, 1)), ((0, 0), (0, 0), rim, rim), "edge")

    def _tile_px(self) -> int:
        return (self._convention.tile_px or FREE_TILE_PX) if self._convention else GPU_TILE_PX

    def _answers(self, batch: np.ndarray) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """The probabilities, and the model's coarse outputs by name."""
        coarse = {}
        if self._convention:
            found = self._foreign(batch, self._convention, self._tile_px())
        else:
            given = self._upsampler.run(batch) if self._upsampler else batch
            found, *more = self.network.run_for(given, [self.network.output_names[0], *self._coarse_names])
            coarse = {name: values[:, 0] for name, values in zip(self._coarse_names, more)}
            if self._upsampler:  # enlarged roofs look like several, so their density means nothing
                coarse = {name: values[:, ::2, ::2] for name, values in coarse.items() if name != DENSITY}
        found = _resized(as_bytes(found), batch.shape[2:])
        return found if found.shape[1] == 2 else _with_cores(found), coarse

    def _pieces(self, flags: np.ndarray, origin: Box, gsd_m: float) -> list[Piece]:
        if self._convention:
            scale = (self._gsd_m or gsd_m) / gsd_m
            scale = 1 if 1 / SCALE_SLACK < scale < SCALE_SLACK else scale
            context_px = int(np.ceil(self._convention.context_px * scale))
            return lattice(flags, BLOCK_PX, round(self._tile_px() * scale), context_px, origin)
        if self.network.provider != CPU:
            return lattice(flags, BLOCK_PX, GPU_TILE_PX, CONTEXT_PX, origin)
        return cover(flags, BLOCK_PX, CONTEXT_PX, origin)

    def __call__(
        self, pixels: NDArray[np.uint8], flags: NDArray[np.bool_], inner: Box, gsd_m: float, check: Check
    ) -> RoofMaps:
        """Over the part `inner` of the pixels, whose blocks `flags` describes. 0 where nothing was run."""
        maps = RoofMaps.blank(inner)
        targets = {DENSITY: maps.density, TAUGHT_SHIFT: maps.taught_shift}
        for pieces, batch in self.network.batches(pixels, self._pieces(flags, inner, gsd_m), check):
            probabilities, coarse = self._answers(batch)
            for index, (keep, run) in enumerate(pieces):
                maps.probabilities[(..., *keep.within(inner))] = probabilities[(index, ..., *keep.within(run))]
                kept = keep.blocks(COARSE_PX)
                for name, values in coarse.items():
                    part = values[index][kept.within(run.blocks(COARSE_PX))]
                    targets[name][kept.within(inner.blocks(COARSE_PX))] = part
        return maps

    def trial(self) -> tuple[NDArray[np.uint8], float]:
        """The answer for a test card, and the share of the run that the card took."""
        found = self(card(512), np.ones((32, 32), bool), Box(0, 0, 512, 512), self._gsd_m or 1, lambda: None)[0]
        return found, 1 if self.network.provider == CPU else min(4 / self.network.gpu_batch, 1)  # the rest is filling


def segmenter_on(device: Device, model: ModelFile, for_cpu: bytes | None, upsampler: bytes | None) -> Segmenter:
    """The model on the best device that works. `for_cpu` is the same model in 8 bits."""

    def load(provider: str) -> Segmenter:
        network = Network(for_cpu if for_cpu and provider == CPU else model.data, provider)
        return Segmenter(model, network, Network(upsampler, provider) if upsampler else None)

    return on_best_device(device, load, Segmenter.trial)
