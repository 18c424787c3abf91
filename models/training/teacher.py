"""A U-Net on an ImageNet ResNet-18, too slow to ship, which labels imagery for the roof segmenter."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .batches import batch
from .fitting import fit, mask_loss, run, tensor_of
from .network import Block
from .sources import Sources

STEPS = 8000


def _pretrained(weights: dict[str, Tensor], convolution: str, norm: str, stride: int, bent: bool = True) -> Block:
    kernel = weights[f"{convolution}.weight"]
    block = Block(kernel.shape[1], kernel.shape[0], kernel.shape[2], stride, bent)
    block.matrix.data = kernel.permute(0, 2, 3, 1).flatten(1).clone()
    block.norm.load_state_dict({name: weights[f"{norm}.{name}"] for name in block.norm.state_dict()})
    return block


class Residual(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str) -> None:
        super().__init__()
        halves = f"{name}.downsample.0.weight" in weights
        self.first = _pretrained(weights, f"{name}.conv1", f"{name}.bn1", 1 + halves)
        self.second = _pretrained(weights, f"{name}.conv2", f"{name}.bn2", 1)
        self.skip = (
            _pretrained(weights, f"{name}.downsample.0", f"{name}.downsample.1", 2, False) if halves else nn.Identity()
        )

    def forward(self, x: Tensor) -> Tensor:
        return self.second(self.first(x), self.skip(x))


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        weights = load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
        self.down2 = _pretrained(weights, "conv1", "bn1", 2)
        self.down4, self.down8, self.down16 = (
            nn.Sequential(*(Residual(weights, f"layer{layer}.{part}") for part in (0, 1))) for layer in (1, 2, 3)
        )
        self.narrow16, self.up8 = Block(256, 128, 1), Block(128, 64)
        self.up4, self.narrow4 = Block(64, 64), Block(64, 64, 1)
        self.up2, self.head = Block(64, 16), nn.Conv2d(16, 2 * 2 * 2, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        at2 = self.down2(pixels * (1 / 58) - 1.97)
        at4 = self.down4(functional.max_pool2d(at2, 3, 2, 1))
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at8 = self.up8(at8 + functional.interpolate(self.narrow16(at16), scale_factor=2.0))
        at4 = self.up4(at4 + functional.interpolate(at8, scale_factor=2.0))
        at2 = self.up2(at2 + functional.interpolate(self.narrow4(at4), scale_factor=2.0))
        return functional.pixel_shuffle(self.head(at2), 2)


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    net, sources = Net(), Sources(rng)

    def losses() -> Iterator[Tensor]:
        while True:
            images, targets = batch(sources.draw(16), rng)
            yield mask_loss(run(net, tensor_of(images)), *torch.from_numpy(targets).split(2, 1))

    fit(net, losses(), checkpoint, STEPS, rate=6e-4)
