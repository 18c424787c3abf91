"""Train the roof segmenter: `python -m training.train CHECKPOINT`, from models/. It resumes from the checkpoint."""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn import functional

from .batches import batch, hut_chips
from .chips import training_chips
from .network import RoofNet

STEPS = 155_000
BATCH = 16
ALARMS_KEPT = 600
LEARNING_RATE = 2e-3


def loss_of(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    truth, weight = targets[:, :2], targets[:, 2:]
    entropy = functional.binary_cross_entropy_with_logits(logits, truth, weight)
    found = logits.sigmoid() * weight
    overlap = (found * truth).sum((0, 2, 3)) / ((found + truth * weight).sum((0, 2, 3)) + 1)
    return entropy + 0.5 * (1 - 2 * overlap).mean()


def train(checkpoint: Path, steps: int) -> None:
    net = RoofNet()
    matrices = [p for p in net.parameters() if p.ndim == 2]
    optimisers = [
        torch.optim.Muon(matrices, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([p for p in net.parameters() if p.ndim != 2], weight_decay=0),
    ]
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        for optimiser, state in zip(optimisers, saved["optimisers"]):
            optimiser.load_state_dict(state)
        first = saved["step"]
    rng = np.random.default_rng(first)
    sources = training_chips()
    sources["huts"] = hut_chips(sources, 5000, rng)
    sources["alarms"] = sources["neg_ucmerced"][:ALARMS_KEPT]
    losses, started = [], time.monotonic()
    for step in range(first + 1, steps + 1):
        images, targets, chips = batch(sources, BATCH, rng)
        with torch.autocast("cpu", torch.bfloat16):
            logits = net(torch.from_numpy(images).permute(0, 3, 1, 2).float())
        loss = loss_of(logits.float().contiguous(), torch.from_numpy(targets))
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / 200, 1, (1.005 - step / steps) / 0.6)
            optimiser.step()
            optimiser.zero_grad()
        # Hard negatives: empty chips in which the network has just seen a roof come round again.
        alarmed = ((logits[:, 0] > -0.5).numpy() & (targets[:, 2] > 0)).any((1, 2))
        for chip, alarm in zip(chips, alarmed):
            if alarm and chip.buildings.max() <= 0 and not any(chip is kept for kept in sources["alarms"]):
                sources["alarms"][rng.integers(ALARMS_KEPT)] = chip
        losses.append(loss.item())
        if step == steps:  # running statistics remember only the last few batches
            images_only = (batch(sources, 4 * BATCH, rng)[0] for _ in range(200))
            torch.optim.swa_utils.update_bn((torch.from_numpy(i).permute(0, 3, 1, 2).float() for i in images_only), net)
        if step % 500 == 0 or step == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                {"net": net.state_dict(), "optimisers": [o.state_dict() for o in optimisers], "step": step}, partial
            )
            partial.replace(checkpoint)
            print(f"step {step}  loss {np.mean(losses):.4f}  {time.monotonic() - started:.0f} s", flush=True)
            losses.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(1)
    train(arguments.checkpoint, arguments.steps)
