"""A U-Net on DINOv2, whose errors differ from the ConvNeXt's. It only labels chips, and is not shipped."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Dinov2Model

from .fitting import fit, run_with_count
from .losses import roof_losses
from .network import Block, count_head
from .sources import Sources

STEPS = 1000
WIDTH = 384
LAYERS_READ = (3, 6, 9)
LAYERS_TUNED = range(4, 9)
TOKEN_PX = 8  # the imagery is enlarged until this fills one of the backbone's 14 px patches
TILE_PX = 112  # it learned on small crops, so it labels in small tiles


class DinoUnet(nn.Module):
    """RGB from 0 to 255 in. Out come the logits of roof and core, and the log of the count density at stride 4."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = Dinov2Model.from_pretrained("facebook/dinov2-small", num_hidden_layers=max(LAYERS_READ))
        for name, weights in self.backbone.named_parameters():
            weights.requires_grad = any(f"layer.{layer}." in name for layer in LAYERS_TUNED)
        self.narrow8 = Block(WIDTH * len(LAYERS_READ), 96, 1)
        self.up8 = Block(96, 96)
        self.down2 = Block(3, 24, 4, 2)
        self.down4 = nn.Sequential(Block(24, 48, stride=2), Block(48, 96, 1))
        self.up4 = Block(96, 96)
        self.narrow4 = Block(96, 24, 1)
        self.up2 = Block(24, 32)
        self.head = nn.Conv2d(32, 2 * 2 * 2, 1)
        self.count = count_head(96)

    def _tokens(self, levels: Tensor) -> Tensor:
        """The backbone's features, as an image at stride 8."""
        count, _, height, width = levels.shape
        enlarged = functional.interpolate(levels, scale_factor=14 / TOKEN_PX, mode="bilinear")
        layers = self.backbone(enlarged, output_hidden_states=True).hidden_states
        tokens = torch.cat([functional.layer_norm(layers[layer][:, 1:], (WIDTH,)) for layer in LAYERS_READ], -1)
        return tokens.view(count, height // TOKEN_PX, width // TOKEN_PX, -1).permute(0, 3, 1, 2)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        levels = pixels * (1 / 58) - 1.97
        up8 = self.up8(self.narrow8(self._tokens(levels)))
        at2 = self.down2(levels)
        up4 = self.up4(self.down4(at2) + functional.interpolate(up8, scale_factor=2.0, mode="bilinear"))
        up2 = self.up2(at2 + functional.interpolate(self.narrow4(up4), scale_factor=2.0))
        return functional.pixel_shuffle(self.head(up2), 2), self.count(up4)


def logits_in_tiles(net: DinoUnet, pixels: Tensor) -> Tensor:
    """Its logits for one image whose sides are multiples of TOKEN_PX."""
    height, width = pixels.shape[2:]
    padded = functional.pad(pixels, (TOKEN_PX,) * 4, mode="reflect")
    logits = torch.empty(1, 2, height, width)
    for top in range(0, height, TILE_PX):
        for left in range(0, width, TILE_PX):
            tile = padded[..., top : top + TILE_PX + 2 * TOKEN_PX, left : left + TILE_PX + 2 * TOKEN_PX]
            found, _ = run_with_count(net, tile)
            logits[..., top : top + TILE_PX, left : left + TILE_PX] = found[..., TOKEN_PX:-TOKEN_PX, TOKEN_PX:-TOKEN_PX]
    return logits


def train(checkpoint: Path, rng: np.random.Generator) -> None:
    """Fine-tune on the outlined, empty and synthetic chips."""
    net = DinoUnet()
    sources = Sources(rng, checkpoint.parent, alarms=4)
    fit(net, roof_losses(net, sources, crops=8, size_px=96), checkpoint, STEPS, rate=2e-3, backbone_rate=5e-5)
