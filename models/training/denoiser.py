"""The paper's denoising network, trained on noise made up as it goes, and on what the segmenter then sees."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import roofs
from .batches import batch
from .export import as_bytes, write
from .fitting import fit, load, run, run_with_count, tensor_of
from .network import Block
from .sources import Sources

STEPS = 6000


class Net(nn.Module):
    """Noisy RGB in; restored RGB out."""

    def __init__(self) -> None:
        super().__init__()
        self.down2 = Block(3, 32, 4, 2)
        self.down4 = nn.Sequential(Block(32, 48, stride=2), Block(48, 48), Block(48, 48), Block(48, 32, 1))
        self.up2 = nn.Sequential(Block(32, 32), nn.Conv2d(32, 3 * 2 * 2, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        at2 = self.down2(pixels * (1 / 64) - 1.75)
        at2 = at2 + functional.interpolate(self.down4(at2), scale_factor=2.0)
        smooth = functional.avg_pool2d(pixels, 3, 1, 1, count_include_pad=False)
        return smooth + 16 * functional.pixel_shuffle(self.up2(at2), 2)


def _noisy(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    grey = rng.random() < 0.4 or (pixels[..., 0] == pixels[..., 2]).all()
    noise = rng.standard_normal((*pixels.shape[:2], 1 if grey else 3), dtype=np.float32)
    if rng.random() < 0.2:
        noise = 1.4 * cv2.GaussianBlur(noise, (0, 0), 0.5).reshape(noise.shape)
    if rng.random() < 0.15:  # stripes, as a line sensor leaves
        noise += rng.normal(0, 0.4, (len(noise), 1, 1)).swapaxes(0, rng.integers(2))
    if rng.random() < 0.2:
        noise *= np.sqrt(pixels.mean(2, keepdims=True) / 120)
    noisy = (pixels + noise * rng.uniform(0, 45)).clip(0, 255).astype(np.uint8)
    if rng.random() < 0.1:
        dead = rng.random(pixels.shape[:2]) < rng.uniform(0, 0.06)
        noisy[dead] = 255 * rng.integers(2, size=(dead.sum(), 1))
    if rng.random() < 0.25:
        noisy = cv2.imdecode(cv2.imencode(".jpg", noisy, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(70, 95))])[1], 1)
    return noisy * pixels.any(2, keepdims=True)


def restoring_loss(restored: Tensor, clean: Tensor, segmenter: nn.Module) -> Tensor:
    """How far the picture, and the segmenter's answer for it, are from the clean ones."""
    with torch.no_grad():
        expected = run_with_count(segmenter, clean)[0].sigmoid()
    found, _ = run_with_count(segmenter, restored.clamp(0, 255).contiguous(memory_format=torch.channels_last))
    return (restored - clean).abs().mean() / 60 + functional.binary_cross_entropy_with_logits(
        found, expected, pos_weight=torch.tensor(1.5)
    )


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Train, or go on from the checkpoint."""
    net, sources = Net(), Sources(rng, checkpoint.parent)
    segmenter = load(roofs.Net(), checkpoint.with_stem("roofs")).requires_grad_(False)

    def losses() -> Iterator[Tensor]:
        while True:
            images = batch(sources.draw(16), rng, 64)[0]
            restored = run(net, tensor_of(np.stack([_noisy(image, rng) for image in images])))
            yield restoring_loss(restored, tensor_of(images), segmenter)

    fit(net, losses(), checkpoint, STEPS)


def export(checkpoint: Path, target: Path) -> None:
    """Write the model file."""
    write(load(Net(), checkpoint), target, as_bytes, outputs=["restored"], hearth_kind="stage")
