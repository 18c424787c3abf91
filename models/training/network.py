"""A small U-Net whose trunk works at stride 4 and coarser, with a sub-pixel head."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional


class Block(nn.Module):
    """Convolution, batch norm and ReLU. The kernel is kept as a matrix because Muon takes only matrices."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.shape = (outputs, size, size, inputs)
        self.stride, self.padding = stride, (size - 1) // 2
        self.matrix = nn.Parameter(nn.init.kaiming_normal_(torch.empty(outputs, size * size * inputs)))
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        kernel = self.matrix.view(self.shape).permute(0, 3, 1, 2)
        return functional.relu(self.norm(functional.conv2d(x, kernel, None, self.stride, self.padding)))


class RoofNet(nn.Module):
    """RGB from 0 to 255 in; two logits a pixel out: roof, and core (a roof less its rim, which parts neighbours)."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(Block(3, 16, 4, 2), Block(16, 32, stride=2), Block(32, 32))
        self.down8 = nn.Sequential(Block(32, 64, stride=2), Block(64, 64))
        self.down16 = nn.Sequential(Block(64, 96, stride=2), Block(96, 96))
        self.context = Block(96, 96)
        self.narrow16, self.up8 = Block(96, 64, 1), Block(64, 64)
        self.narrow8, self.up4 = Block(64, 32, 1), nn.Sequential(Block(32, 32), Block(32, 64, 1))
        self.head = nn.Conv2d(64, 2 * 4 * 4, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        at4 = self.down4(pixels * (1 / 64) - 1.75)
        at8 = self.down8(at4)
        at16 = self.down16(at8)
        at16 = at16 + self.context(at16)
        at8 = self.up8(at8 + functional.interpolate(self.narrow16(at16), scale_factor=2.0))
        at4 = self.up4(at4 + functional.interpolate(self.narrow8(at8), scale_factor=2.0))
        return functional.pixel_shuffle(self.head(at4), 4)
