"""Built share and people from Sentinel-2's red, green and blue. A checkpoint named for a fold leaves that fold out."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .coarse_scenes import PEOPLE_AT_MOST, Scene, boston, dubai, lublin, simulated, town_tiles, wild_textures
from .export import correction, write_teachable
from .fitting import fit, load, tensor_of
from .network import Block

STEPS, STEPS_A_ROUND = 8000, 1000
CROP_PX = 64


class Net(nn.Module):
    """Reflectance and a mask of seen pixels in; logits of built share and of people out, for pixels of 20 m.

    It sees only each pixel's difference from its surroundings, in which haze, season and soil colour have little part.
    """

    def __init__(self) -> None:
        super().__init__()
        self.down2 = nn.Sequential(Block(3, 16), Block(16, 32, 4, 2), Block(32, 32))
        self.down4 = nn.Sequential(Block(32, 64, stride=2), Block(64, 64))
        self.down8 = nn.Sequential(Block(64, 64, stride=2), Block(64, 64))
        self.narrow4, self.up2 = Block(64, 32, 1), Block(32, 32)
        self.head = nn.Conv2d(32, 2, 1)

    def layers(self, pixels: Tensor) -> list[Tensor]:
        """The features that the head and teaching use."""
        around = functional.avg_pool2d(functional.avg_pool2d(pixels, 8), 3, 1, 1)
        around = functional.interpolate(around, scale_factor=8.0, mode="bilinear")
        contrast = (pixels[:, :3] - around[:, :3] / (around[:, 3:] + 1e-6)) * pixels[:, 3:]
        contrast = contrast / (0.025 + 0.25 * contrast.abs())
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            at2 = self.down2(contrast)
            at4 = self.down4(at2)
            at4 = at4 + functional.interpolate(self.down8(at4), scale_factor=2.0)
            return [self.up2(at2 + functional.interpolate(self.narrow4(at4), scale_factor=2.0)).float(), at2, at4]

    def forward(self, pixels: Tensor) -> Tensor:
        return self.head(self.layers(pixels)[0]) - 3


def _with_mask(reflectance: np.ndarray) -> np.ndarray:
    return np.concatenate([reflectance, reflectance.any(-1, keepdims=True)], -1, dtype=np.float32)


def _place_people(scene: Scene, net: Net | None) -> None:
    """Each zone's count goes to its roofs, as far as they are mapped, by how lived-in the network takes them to be."""
    height, width = scene.built.shape
    built, people = np.full((2, height, width), 0.1)
    if net:
        pixels = np.pad(_with_mask(scene.reflectance), ((0, -height % 8), (0, -width % 8), (0, 0)))
        with torch.no_grad():
            built, people = (
                net(tensor_of(pixels[None])).sigmoid()[0].numpy().repeat(2, 1).repeat(2, 2)[:, :height, :width]
            )
    weights = np.where(np.isnan(scene.built), built, scene.built) * np.sqrt(people / (built + 1e-6)) * scene.homeliness
    rates = scene.counts / np.maximum(np.bincount(scene.zones.ravel(), weights.ravel(), len(scene.counts)), 1)
    scene.people = np.where(np.isnan(scene.built) & (net is None), np.nan, weights * rates[scene.zones]).astype(
        np.float32
    )


def _roughened(layers: np.ndarray, wild: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Lublin's only rough ground is town. So its open land gets stronger, or wilder, texture in the colour of soil."""
    pixels, is_open = layers[..., :3], (layers[..., 3] == 0) & layers[..., :3].any(-1)
    away = cv2.GaussianBlur(cv2.erode(is_open.astype(np.float32), np.ones((5, 5))), (0, 0), 1) * is_open
    own, added = (
        image - cv2.GaussianBlur(image, (0, 0), rng.uniform(1, 4)) for image in (np.ascontiguousarray(pixels), wild)
    )
    own = own.mean(-1, keepdims=True) * (cv2.erode(is_open.astype(np.float32), np.ones((9, 9))))[..., None]
    soil = np.array([1, rng.uniform(0.6, 0.9), rng.uniform(0.35, 0.7)], np.float32)
    rough = own * min(rng.uniform(0.002, 0.022) / (own.std() + 1e-4), 8) * soil + added * rng.uniform(0, 1.1)
    return pixels + rough * away[..., None]


def _crop(scene: Scene, wilds: list[Scene], rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    roughen = len(scene.counts) > 0 and rng.random() < 0.5
    for _ in range(20):  # open country would else be nearly all of it
        top, left = (rng.integers(max(side - CROP_PX, 0) + 1) for side in scene.built.shape)
        part = np.s_[top : top + CROP_PX, left : left + CROP_PX]
        if (
            np.nansum(scene.people[part]) > (-1 if roughen else rng.exponential(800) - 50)
            and np.isfinite(scene.people[part]).any()
        ):
            break
    layers = np.dstack([scene.reflectance[part], scene.built[part], scene.people[part] / PEOPLE_AT_MOST])
    layers = np.pad(layers, [(0, CROP_PX - side) for side in layers.shape[:2]] + [(0, 0)])
    layers = np.ascontiguousarray(np.rot90(layers[:: rng.choice([1, -1])], rng.integers(4)))
    if rng.random() < 0.15:
        layers[: rng.integers(CROP_PX // 2), : rng.integers(2 * CROP_PX)] = 0
    pixels, seen = layers[..., :3], layers[..., :3].any(-1, keepdims=True)
    if roughen:
        pixels = _roughened(layers, wilds[rng.integers(len(wilds))].reflectance[:CROP_PX, :CROP_PX], rng)
    # A dry season turns green to the colour of soil, and atmospheric correction stretches blue the most.
    mix = (
        np.eye(3)
        + rng.normal(0, 0.07, (3, 3))
        + np.outer([1, 0.4, 0.1], [-1, 1, 0]) * rng.uniform(-0.3, 1) * (rng.random() < 0.4)
    )
    gain = np.exp(rng.normal(0, 0.22)) * (1 + rng.uniform(-0.5, 0.3) * np.array([0.2, 0.3, 0.4]))
    pixels = pixels @ (mix * gain[:, None]).T.astype(np.float32)
    if seen.all() and rng.random() < 0.5:
        pixels += rng.uniform(-0.6, 0.9) * (pixels - cv2.GaussianBlur(pixels, (0, 0), 0.8))
    pixels += 1 + rng.uniform(0, 0.003) * rng.standard_normal(pixels.shape, np.float32)
    return _with_mask(pixels * seen), np.where(seen, layers[..., 3:], np.nan)


def _loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Pixel by pixel, and again in squares of 160 m, since sums are what is used."""
    truth = functional.avg_pool2d(truth, 2).clamp(0, 1)
    known, truth = truth.isfinite().float(), truth.nan_to_num()
    found, true = (functional.avg_pool2d(values * known, 8) + 1e-3 for values in (logits.sigmoid(), truth))
    deviance = found - true - true * (found / true).log()
    return functional.binary_cross_entropy_with_logits(logits, truth, known) + deviance.mean()


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Train, leaving out half of Lublin if the checkpoint is named for a fold."""
    fold = checkpoint.stem.partition("_fold")[2]
    net, towns, counted = Net(), town_tiles(), [*lublin(int(fold) if fold else None), boston()]
    textures = wild_textures()
    sources = [counted[:2], counted[2:], dubai(), [simulated(towns, textures, rng) for _ in range(4000)]]

    wilds = [scene for scene in sources[3] if not scene.built.any()]

    def losses() -> Iterator[Tensor]:
        guide = None
        while True:
            for scene in counted:
                _place_people(scene, guide)
            for _ in range(STEPS_A_ROUND):
                picked = (sources[index] for index in rng.choice(4, 16, p=[0.62, 0.1, 0.03, 0.25]))
                images, truth = map(
                    np.stack, zip(*(_crop(scenes[rng.integers(len(scenes))], wilds, rng) for scenes in picked))
                )
                yield _loss(net(tensor_of(images)), tensor_of(truth))
            guide = Net()
            guide.load_state_dict(net.state_dict())
            guide.eval()

    fit(net, losses(), checkpoint, STEPS)


class Teachable(nn.Module):
    """The network with a head that shifts its logits, and whose weights are inputs."""

    def __init__(self, net: Net) -> None:
        super().__init__()
        self.net = net

    def forward(self, pixels: Tensor, *head: Tensor) -> tuple[Tensor, ...]:
        up2, at2, at4 = self.net.layers(pixels)
        features, logits = (
            (torch.cat([up2, at2, functional.avg_pool2d(pixels * 10, 2)], 1), at4),
            self.net.head(up2) - 3,
        )
        return (logits + correction(features, head)).sigmoid(), logits, *features


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file, ready for adapting."""
    pixels = torch.ones(1, 4, CROP_PX, CROP_PX)
    write_teachable(Teachable(load(Net(), checkpoint)), target, (68, 64), 2, pixels=pixels, hearth_kind="sentinel2")
