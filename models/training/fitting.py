"""The training loop that every recipe shares. It resumes from its checkpoint."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

SETTLING_STEPS = 60
SAVE_EVERY_S = 120


def tensor_of(images: np.ndarray) -> Tensor:
    """Images with channels last, as floats with channels first."""
    return torch.from_numpy(images).permute(0, 3, 1, 2).float()


def run(net: nn.Module, pixels: Tensor) -> Tensor:
    """The network's answer, worked out in bfloat16."""
    with torch.autocast("cpu", torch.bfloat16):
        return net(pixels).float().contiguous()


def run_with_count(net: nn.Module, pixels: Tensor) -> tuple[Tensor, Tensor]:
    """A roof network's logits and log count density."""
    with torch.autocast("cpu", torch.bfloat16):
        logits, log_density = net(pixels)
    return logits.float().contiguous(), log_density.float()


def load(net: nn.Module, checkpoint: Path) -> nn.Module:
    """The network with the checkpoint's weights, ready to run."""
    net.load_state_dict(torch.load(checkpoint)["net"])
    return net.eval()


def load_mean(net: nn.Module, checkpoint: Path, snapshots: Sequence[int]) -> nn.Module:
    """The network with the mean of its weights at these steps, which does better on new places than the last alone."""
    states = [torch.load(checkpoint.with_stem(f"{checkpoint.stem}_{step}"))["net"] for step in snapshots]
    net.load_state_dict({name: sum(state[name] for state in states) / len(states) for name in states[0]})
    return net.eval()


def fit(
    net: nn.Module,
    losses: Iterator[Tensor],
    checkpoint: Path,
    steps: int,
    rate: float = 2e-3,
    backbone_rate: float = 0,
    snapshots: Sequence[int] = (),
) -> None:
    """`losses` runs the network on a new batch each time. A pretrained `net.backbone` learns at its own rate.

    The weights at the steps of `snapshots` are kept too, for `load_mean`.
    """
    learned = {name: weights for name, weights in net.named_parameters() if weights.requires_grad}
    backbone = [weights for name, weights in learned.items() if name.startswith("backbone")]
    own = [weights for name, weights in learned.items() if not name.startswith("backbone")]
    optimisers = [
        torch.optim.Muon([p for p in own if p.ndim == 2], weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([p for p in own if p.ndim != 2], weight_decay=0, fused=True),
    ]
    if backbone:
        optimisers.append(torch.optim.AdamW(backbone, weight_decay=0.05, fused=True))
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        for optimiser, state in zip(optimisers, saved["optimisers"]):
            optimiser.load_state_dict(state)
        first = saved["step"]
    net.train()
    recent = []
    started = saved_at = time.monotonic()
    for step, loss in zip(range(first + 1, steps + 1), losses):
        loss.backward()
        nn.utils.clip_grad_norm_(own + backbone, 2)
        for optimiser, peak in zip(optimisers, (rate, rate, backbone_rate)):
            optimiser.param_groups[0]["lr"] = peak * min((step - first) / 100, 1, (1.005 - step / steps) / 0.6)
            optimiser.step()
            optimiser.zero_grad()
        recent.append(loss.item())
        if step == steps:  # running statistics remember only the last few batches, so take a plain mean of many
            for norm in (module for module in net.modules() if isinstance(module, nn.BatchNorm2d) and module.training):
                norm.reset_running_stats()
                norm.momentum = None
            with torch.no_grad():
                for _ in range(SETTLING_STEPS):
                    next(losses)
        if step in snapshots:
            torch.save({"net": net.state_dict()}, checkpoint.with_stem(f"{checkpoint.stem}_{step}"))
        if time.monotonic() - saved_at > SAVE_EVERY_S or step == steps:
            saved_at = time.monotonic()
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                {"net": net.state_dict(), "optimisers": [o.state_dict() for o in optimisers], "step": step}, partial
            )
            partial.replace(checkpoint)
            print(f"step {step}  loss {np.mean(recent):.4f}  {time.monotonic() - started:.0f} s", flush=True)
            recent.clear()
