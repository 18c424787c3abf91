"""The roof segmenter: a small U-Net whose trunk works at stride 4 and coarser, with a sub-pixel head."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import teacher
from .batches import batch
from .chips import Chip
from .export import correction, probabilities, quantise, write, write_teachable
from .fitting import fit, load, mask_loss, run, tensor_of
from .network import Block
from .sources import Sources
from .weak import weak_chips

STEPS = 100_000
TEACHER_SHARE, REPEATS = 0.5, 2


class Net(nn.Module):
    """RGB from 0 to 255 in; two logits a pixel out: roof, and core (a roof less its rim, which parts neighbours)."""

    packed = False  # leaves each 4 px square in its channels

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(Block(3, 16, 4, 2), Block(16, 32, stride=2), Block(32, 32))
        self.down8 = nn.Sequential(Block(32, 64, stride=2), Block(64, 64))
        self.down16 = nn.Sequential(Block(64, 96, stride=2), Block(96, 96))
        self.context = Block(96, 96)
        self.narrow16, self.up8 = Block(96, 64, 1), Block(64, 64)
        self.narrow8, self.up4 = Block(64, 32, 1), nn.Sequential(Block(32, 32), Block(32, 64, 1))
        self.head = nn.Conv2d(64, 2 * 4 * 4, 1)

    def layers(self, pixels: Tensor) -> list[Tensor]:
        at4 = self.down4(pixels * (1 / 64) - 1.75)
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at16 = at16 + self.context(at16)
        up8 = self.up8(at8 + functional.interpolate(self.narrow16(at16), scale_factor=2.0))
        return [at4, at8, at16, up8, self.up4(at4 + functional.interpolate(self.narrow8(up8), scale_factor=2.0))]

    def forward(self, pixels: Tensor) -> Tensor:
        logits = self.head(self.layers(pixels)[-1])
        return logits if self.packed else functional.pixel_shuffle(logits, 4)


def _lessons(sources: Sources, guide: nn.Module, rng: np.random.Generator) -> list[tuple[Chip, np.ndarray, np.ndarray]]:
    """Crops whose real labels, which are often a little out, meet the teacher half way. Each comes twice, turned."""
    chips = sources.draw(16)
    images, targets = batch(chips, rng)
    real = [index for index, chip in enumerate(chips) if not chip.drawn and targets[index, 0].any()]
    if real:
        with torch.no_grad():
            taught = run(guide, tensor_of(images[real])).sigmoid().numpy()
        targets[real, :2] += TEACHER_SHARE * (taught - targets[real, :2])
    return [
        (chip, np.rot90(image, turn), np.rot90(target, turn, (1, 2)))
        for chip, image, target in zip(chips, images, targets)
        for turn in rng.permutation(4)[:REPEATS]
    ]


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    net, sources = Net(), Sources(rng, weak_chips(checkpoint.parent))
    guide = load(teacher.Net(), checkpoint.with_stem("teacher"))

    def losses() -> Iterator[Tensor]:
        waiting: list[tuple[Chip, np.ndarray, np.ndarray]] = []
        while True:
            while len(waiting) < 2000:
                waiting += _lessons(sources, guide, rng)
            chips, images, targets = zip(*(waiting.pop(rng.integers(len(waiting))) for _ in range(16)))
            logits, truth = run(net, tensor_of(np.stack(images))), torch.from_numpy(np.stack(targets))
            alarmed = ((logits[:, 0] > -0.5) & (truth[:, 2] > 0)).any(2).any(1)
            sources.note_alarms(chip for chip, alarm in zip(chips, alarmed) if alarm)
            yield mask_loss(logits, *truth.split(2, 1))

    fit(net, losses(), checkpoint, STEPS, rate=1.5e-3)


class Teachable(nn.Module):
    def __init__(self, net: Net) -> None:
        super().__init__()
        self.net = net

    def forward(self, pixels: Tensor, *head: Tensor) -> tuple[Tensor, ...]:
        at4, at8, at16, up8, up4 = self.net.layers(pixels)
        colours = functional.avg_pool2d(pixels * (1 / 64), 4)
        around = functional.avg_pool2d(colours, 5, 1, 2, count_include_pad=False)
        features = torch.cat([at4, up4, colours, around], 1), torch.cat([at8, up8], 1), at16
        logits = functional.pixel_shuffle(self.net.head(up4), 4).clamp(-7, 7)
        shift = functional.interpolate(correction(features, head), scale_factor=4.0, mode="bilinear")
        return (logits + shift).sigmoid(), logits, *features


def export(checkpoint: Path, target: Path) -> None:
    net, rng = load(Net(), checkpoint), np.random.default_rng(0)
    net.packed = True
    write(net, target, lambda logits: functional.pixel_shuffle(probabilities(logits), 4))
    sources = Sources(rng)
    quantise(target, target.with_stem("roofs_int8"), (batch(sources.draw(8), rng)[0] for _ in range(8)))
    write_teachable(Teachable(net), target.with_stem("roofs_teachable"), (102, 128, 96), 1)
