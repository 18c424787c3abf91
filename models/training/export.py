"""Turn a checkpoint into a model file: `python -m training.export CHECKPOINT roofs.onnx`, from models/."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import onnx
import torch

from .network import RoofNet

METADATA = {"hearth_format": 1, "class_names": {"0": "roof", "1": "core"}}


class Shipped(torch.nn.Module):
    """Bytes in and probabilities out, so that the engine does no arithmetic on whole windows."""

    def __init__(self, net: RoofNet) -> None:
        super().__init__()
        self.net = net

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.net(pixels.float()).sigmoid()


def export(checkpoint: Path, target: Path) -> None:
    net = RoofNet()
    net.load_state_dict(torch.load(checkpoint)["net"])
    axes = {0: "batch", 2: "height", 3: "width"}
    # The tracing exporter records no source paths and writes an IR version that older runtimes read.
    torch.onnx.export(
        Shipped(net).eval(),
        (torch.zeros(1, 3, 64, 64, dtype=torch.uint8),),
        target,
        input_names=["pixels"],
        output_names=["probabilities"],
        dynamic_axes={"pixels": axes, "probabilities": axes},
        opset_version=13,
        dynamo=False,
    )
    model = onnx.load(target)
    onnx.helper.set_model_props(model, {key: json.dumps(value) for key, value in METADATA.items()})
    onnx.save(model, target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("target", type=Path)
    export(**vars(parser.parse_args()))
