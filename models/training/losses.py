"""What the roof networks are trained to lower."""

from __future__ import annotations

from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn import functional

from .batches import batch
from .fitting import run_with_count, tensor_of
from .sources import Sources

COUNT_WEIGHT = 0.25
COUNT_WINDOWS_PX = (12, 32)  # about one tent, and about one row of them


def mask_loss(logits: Tensor, truth: Tensor, weight: Tensor) -> Tensor:
    """Weighted cross-entropy, and Dice."""
    entropy = functional.binary_cross_entropy_with_logits(logits, truth, weight)
    found = logits.sigmoid() * weight
    overlap = (found * truth).sum((0, 2, 3)) / ((found + truth * weight).sum((0, 2, 3)) + 1)
    return entropy + 0.5 * (1 - 2 * overlap).mean()


def count_loss(core_logits: Tensor, log_density: Tensor, true_density: Tensor, known: Tensor) -> Tensor:
    """Poisson deviance of the buildings in overlapping windows, summed over the cores found as in the engine."""
    is_core = (4 * (core_logits.detach() + 0.7)).sigmoid()
    found = functional.avg_pool2d(is_core * known, 4, divisor_override=1) * log_density.clamp(max=1).exp()
    true = functional.avg_pool2d(true_density * known, 4, divisor_override=1)
    loss = found.new_zeros(())
    for window_px in COUNT_WINDOWS_PX:
        side = window_px // 4
        mean, count = (functional.avg_pool2d(counts, side, 1, divisor_override=1) + 0.05 for counts in (found, true))
        deviance = mean - count - count * (mean / count).log()
        loss = loss + deviance.mean() * 32 / window_px
    return loss


def roof_losses(net: nn.Module, sources: Sources, crops: int, size_px: int) -> Iterator[Tensor]:
    """A roof network's loss on one new batch after another."""
    while True:
        chips = sources.draw(crops)
        images, targets = batch(chips, sources.rng, size_px)
        logits, log_density = run_with_count(net, tensor_of(images))
        sources.note_alarms(chips, logits)
        truth, weight, density = torch.from_numpy(targets).split([2, 1, 1], 1)
        counting = count_loss(logits[:, 1:], log_density, density, (weight > 0).float())
        yield mask_loss(logits, truth, weight) + COUNT_WEIGHT * counting
