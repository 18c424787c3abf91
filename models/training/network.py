"""The layer that every network here is built from."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional


class Block(nn.Module):
    """Convolution, batch norm and ReLU. The kernel is kept as a matrix because Muon takes only matrices."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1, bent: bool = True) -> None:
        super().__init__()
        self.shape = (outputs, size, size, inputs)
        self.stride, self.padding, self.bent = stride, (size - stride + 1) // 2, bent
        self.matrix = nn.Parameter(nn.init.kaiming_normal_(torch.empty(outputs, size * size * inputs)))
        self.norm = nn.BatchNorm2d(outputs)

    def kernel(self) -> Tensor:
        """The matrix in the shape that a convolution takes."""
        return self.matrix.view(self.shape).permute(0, 3, 1, 2)

    def folded(self) -> nn.Module:
        """The same as one plain convolution, which is what the quantiser understands."""
        plain = nn.Conv2d(self.shape[3], self.shape[0], self.shape[1], self.stride, self.padding, bias=False)
        plain.weight.data = self.kernel().detach().contiguous()
        plain = nn.utils.fuse_conv_bn_eval(plain.eval(), self.norm.eval())
        return nn.Sequential(plain, nn.ReLU()) if self.bent else plain

    def forward(self, x: Tensor, shortcut: Tensor | None = None) -> Tensor:
        x = self.norm(functional.conv2d(x, self.kernel(), None, self.stride, self.padding))
        return functional.relu(x if shortcut is None else x + shortcut) if self.bent else x


def count_head(inputs: int) -> nn.Conv2d:
    """Gives the log of the buildings that one pixel of core stands for, starting from about one in a hundred."""
    head = nn.Conv2d(inputs, 1, 1)
    nn.init.zeros_(head.weight)
    head.bias = nn.Parameter(torch.tensor([-4.5]))
    return head
