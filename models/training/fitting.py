"""The training loop that every recipe shares. It resumes from its checkpoint."""

from __future__ import annotations

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

SETTLING_STEPS = 150


def tensor_of(images: np.ndarray) -> Tensor:
    return torch.from_numpy(images).permute(0, 3, 1, 2).float()


def run(net: nn.Module, pixels: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        return net(pixels).float().contiguous()


def mask_loss(logits: Tensor, truth: Tensor, weight: Tensor) -> Tensor:
    entropy = functional.binary_cross_entropy_with_logits(logits, truth, weight)
    found = logits.sigmoid() * weight
    overlap = (found * truth).sum((0, 2, 3)) / ((found + truth * weight).sum((0, 2, 3)) + 1)
    return entropy + 0.5 * (1 - 2 * overlap).mean()


def load(net: nn.Module, checkpoint: Path) -> nn.Module:
    net.load_state_dict(torch.load(checkpoint)["net"])
    return net.eval()


def fit(net: nn.Module, losses: Iterator[Tensor], checkpoint: Path, steps: int, rate: float = 2e-3) -> None:
    """`losses` runs the network on a new batch each time."""
    optimisers = [
        torch.optim.Muon(
            [p for p in net.parameters() if p.ndim == 2], weight_decay=0.05, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.AdamW([p for p in net.parameters() if p.ndim != 2], weight_decay=0),
    ]
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        for optimiser, state in zip(optimisers, saved["optimisers"]):
            optimiser.load_state_dict(state)
        first = saved["step"]
    net.train()
    recent, started = [], time.monotonic()
    for step, loss in zip(range(first + 1, steps + 1), losses):
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min((step - first) / 200, 1, (1.005 - step / steps) / 0.6)
            optimiser.step()
            optimiser.zero_grad()
        recent.append(loss.item())
        if step == steps:  # running statistics remember only the last few batches, so take a plain mean of many
            for norm in (module for module in net.modules() if isinstance(module, nn.BatchNorm2d)):
                norm.reset_running_stats()
                norm.momentum = None
            for _ in range(SETTLING_STEPS):
                next(losses)
        if step % 500 == 0 or step == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                {"net": net.state_dict(), "optimisers": [o.state_dict() for o in optimisers], "step": step}, partial
            )
            partial.replace(checkpoint)
            print(f"step {step}  loss {np.mean(recent):.4f}  {time.monotonic() - started:.0f} s", flush=True)
            recent.clear()
