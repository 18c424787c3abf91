"""A U-Net on the first three stages of a pretrained ConvNeXt, which looks at the imagery enlarged twice."""

from __future__ import annotations

import timm
from torch import Tensor, nn
from torch.nn import functional

from .network import Block, count_head


class ConvNextUnet(nn.Module):
    """RGB from 0 to 255 in. Out come the logits of roof and core, and the log of the count density at stride 4."""

    def __init__(self, backbone: str, width: int) -> None:
        super().__init__()
        self.backbone = timm.create_model(backbone, pretrained=True, features_only=True, out_indices=(0, 1, 2))
        at2, at4, at8 = self.backbone.feature_info.channels()
        self.narrow8 = Block(at8, width, 1)
        self.skip4 = Block(at4, width, 1)
        self.up4 = Block(width, width)
        self.narrow4 = Block(width, width // 2, 1)
        self.skip2 = Block(at2, width // 2, 1)
        self.up2 = Block(width // 2, width // 2)
        self.head = nn.Conv2d(width // 2, 2 * 2 * 2, 1)
        self.count = count_head(width)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        enlarged = functional.interpolate(pixels * (1 / 58) - 1.97, scale_factor=2.0, mode="bilinear")
        at2, at4, at8 = self.backbone(enlarged)
        up4 = self.up4(self.skip4(at4) + functional.interpolate(self.narrow8(at8), scale_factor=2.0))
        up2 = self.up2(self.skip2(at2) + functional.interpolate(self.narrow4(up4), scale_factor=2.0))
        return functional.pixel_shuffle(self.head(up2), 2), self.count(up4)
