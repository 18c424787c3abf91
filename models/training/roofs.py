"""The roof segmenter: a small U-Net whose trunk works at stride 4 and coarser, with a sub-pixel head."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import batch
from .export import correction, count_density, quantise, write_roof_net, write_teachable
from .fitting import fit, load, run_with_count, tensor_of
from .losses import count_loss
from .network import Block, count_head
from .sources import Sources, calibration_images
from .warm_start import MODELS, start_from

STEPS = 6000
SMALLEST_HOUSE_PX = 90  # smaller drawn roofs look too like bushes for this network
LABEL_WEIGHT = 0.7
KEEPING_WEIGHT = 2.0
COUNT_WEIGHT = 0.08


class Net(nn.Module):
    """RGB from 0 to 255 in. Out come the logits of roof and core, and the log of the count density at stride 4."""

    packed = False  # leaves each 4 px square in its channels

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(Block(3, 16, 4, 2), Block(16, 32, stride=2), Block(32, 32))
        self.down8 = nn.Sequential(Block(32, 64, stride=2), Block(64, 64))
        self.down16 = nn.Sequential(Block(64, 96, stride=2), Block(96, 96))
        self.context = Block(96, 96)
        self.narrow16 = Block(96, 64, 1)
        self.up8 = Block(64, 64)
        self.narrow8 = Block(64, 32, 1)
        self.up4 = nn.Sequential(Block(32, 32), Block(32, 64, 1))
        self.head = nn.Conv2d(64, 2 * 4 * 4, 1)
        self.count = count_head(64)

    def train(self, mode: bool = True) -> Net:
        """Batch norms keep the statistics that the shipped weights had."""
        return super().train(False)

    def layers(self, pixels: Tensor) -> list[Tensor]:
        """The features on the way down, at strides 4, 8 and 16, and on the way up, at 8 and 4."""
        at4 = self.down4(pixels * (1 / 64) - 1.75)
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at16 = at16 + self.context(at16)
        up8 = self.up8(at8 + functional.interpolate(self.narrow16(at16), scale_factor=2.0))
        return [at4, at8, at16, up8, self.up4(at4 + functional.interpolate(self.narrow8(up8), scale_factor=2.0))]

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        up4 = self.layers(pixels)[-1]
        logits = self.head(up4)
        return logits if self.packed else functional.pixel_shuffle(logits, 4), self.count(up4)


def _losses(net: Net, sources: Sources) -> Iterator[Tensor]:
    """Camps and drawn houses teach by their labels. Elsewhere it keeps to its first answers, and learns to count."""
    first = copy.deepcopy(net)
    camps = {id(chip) for chip in sources.chips["camps"]}
    while True:
        chips = sources.draw(16)
        images, targets = batch(chips, sources.rng)
        pixels = tensor_of(images)
        logits, log_density = run_with_count(net, pixels)
        truth, weight, density = torch.from_numpy(targets).split([2, 1, 1], 1)
        counting = count_loss(logits[:, 1:], log_density, density, (weight > 0).float())
        by_label = torch.tensor([id(chip) in camps for chip in chips])[:, None, None, None].expand_as(weight).clone()
        is_drawn = torch.tensor([chip.drawn for chip in chips])[:, None, None, None]
        is_house = is_drawn & (density > 0) & (density < 1 / SMALLEST_HOUSE_PX)
        by_label |= functional.max_pool2d(is_house.float(), 5, 1, 2) > 0
        with torch.no_grad():
            truth = torch.where(by_label, truth, run_with_count(first, pixels)[0].sigmoid())
        weight = torch.where(by_label, LABEL_WEIGHT * weight, KEEPING_WEIGHT)
        yield functional.binary_cross_entropy_with_logits(logits, truth, weight) + COUNT_WEIGHT * counting


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Go on gently from the shipped weights. To train so small a network on all the synthetic chips made it worse."""
    sources = Sources(rng, checkpoint.parent, camps=14, villages=22, wilds=10, alarms=0)
    net = Net()
    net.to(memory_format=torch.channels_last)
    start_from(net, MODELS / "roofs.onnx", tensor_of(batch(sources.draw(128), rng)[0]))
    fit(net, _losses(net, sources), checkpoint, STEPS, rate=2.5e-4)


class Teachable(nn.Module):
    """The network with a head that shifts its logits, and whose weights are inputs."""

    def __init__(self, net: Net) -> None:
        super().__init__()
        self.net = net

    def forward(self, pixels: Tensor, *head: Tensor) -> tuple[Tensor, ...]:
        at4, at8, at16, up8, up4 = self.net.layers(pixels)
        colours = functional.avg_pool2d(pixels * (1 / 64), 4)
        around = functional.avg_pool2d(colours, 5, 1, 2, count_include_pad=False)
        features = torch.cat([at4, up4, colours, around], 1), torch.cat([at8, up8], 1), at16
        logits = functional.pixel_shuffle(self.net.head(up4), 4).clamp(-7, 7)
        shift = correction(features, head)
        shifted = logits + functional.interpolate(shift, scale_factor=4.0, mode="bilinear")
        return shifted.sigmoid(), logits, *features, count_density(self.net.count(up4)), shift


def export(checkpoint: Path, target: Path) -> None:
    """Write the network in floats, in 8 bits, and ready for teaching."""
    net = Net()
    load(net, checkpoint)
    net.packed = True
    write_roof_net(net, target, packed_px=4)
    quantise(target, target.with_stem("roofs_int8"), calibration_images(checkpoint.parent))
    teachable = target.with_stem("roofs_teachable")
    write_teachable(Teachable(net), teachable, (102, 128, 96), shifts=1, more=("density", "taught_shift"))
