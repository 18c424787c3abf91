"""From models/: `python -m training train NAME FOLDER`, then `export NAME FOLDER`. FOLDER holds the checkpoints."""

import argparse
import importlib
from pathlib import Path

import cv2
import numpy as np
import torch

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("action", choices=("train", "export"))
parser.add_argument("name")
parser.add_argument("folder", type=Path)
parser.add_argument("--threads", type=int, default=1)
parser.add_argument("--into", type=Path, default=Path(__file__).resolve().parents[1])
chosen = parser.parse_args()
torch.set_num_threads(chosen.threads)
cv2.setNumThreads(1)
recipe = importlib.import_module(f".{chosen.name.partition('_fold')[0]}", __package__)
checkpoint = chosen.folder / f"{chosen.name}.pt"
if chosen.action == "train":
    recipe.train(checkpoint, np.random.default_rng())
else:
    recipe.export(checkpoint, chosen.into / f"{chosen.name}.onnx")
