"""A U-Net on the first three stages of a pretrained ResNet-18, which work at twice their usual resolution."""

from __future__ import annotations

import timm
from torch import Tensor, nn
from torch.nn import functional

from .network import Block, count_head


class ResNetUnet(nn.Module):
    """RGB from 0 to 255 in. Out come the logits of roof and core, and the log of the count density at stride 4."""

    packed = False  # leaves each 2 px square in its channels

    def __init__(self) -> None:
        super().__init__()
        self.backbone = timm.create_model(
            "resnet18.a1_in1k", pretrained=True, features_only=True, out_indices=(1, 2, 3)
        )
        self.backbone.maxpool = nn.Identity()
        self.narrow8 = Block(256, 96, 1)
        self.skip4 = Block(128, 96, 1)
        self.up4 = Block(96, 96)
        self.narrow4 = Block(96, 32, 1)
        self.skip2 = Block(64, 32, 1)
        self.up2 = Block(32, 32)
        self.head = nn.Conv2d(32, 2 * 2 * 2, 1)
        self.count = count_head(96)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        at2, at4, at8 = self.backbone(pixels * (1 / 58) - 1.97)
        up4 = self.up4(self.skip4(at4) + functional.interpolate(self.narrow8(at8), scale_factor=2.0))
        up2 = self.up2(self.skip2(at2) + functional.interpolate(self.narrow4(up4), scale_factor=2.0))
        logits = self.head(up2)
        return logits if self.packed else functional.pixel_shuffle(logits, 2), self.count(up4)
