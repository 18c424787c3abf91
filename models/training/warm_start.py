"""A shipped model file as the start of more training."""

from __future__ import annotations

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from .network import Block

MODELS = Path(__file__).resolve().parents[1]


def _convolutions(path: Path) -> list[tuple[Tensor, Tensor]]:
    """Kernels and biases in the order of their use, as floats even if the file has them in 8 bits."""
    graph = onnx.load(path).graph
    constants = {constant.name: torch.tensor(numpy_helper.to_array(constant)) for constant in graph.initializer}
    found = []
    for node in graph.node:
        if node.op_type == "Conv":
            found.append((constants[node.input[1]], constants[node.input[2]]))
        elif node.op_type == "QLinearConv":
            input_scale, kernel, kernel_scale, bias = (constants[node.input[index]] for index in (1, 3, 4, 8))
            found.append((kernel * kernel_scale.view(-1, 1, 1, 1), bias * input_scale * kernel_scale))
    return found


def start_from(net: nn.Module, path: Path, pixels: Tensor) -> None:
    """Give the network the file's weights. Its batch norms, which the file has folded in, are set from `pixels`."""
    convolutions = iter(_convolutions(path))

    def take(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        kernel, bias = next(convolutions, (None, None))
        if kernel is None or bias is None:  # a head that the file lacks
            return
        if isinstance(layer, Block):
            layer.matrix.copy_(kernel.permute(0, 2, 3, 1).flatten(1))
            variance, mean = torch.var_mean(
                functional.conv2d(inputs[0], kernel, None, layer.stride, layer.padding), (0, 2, 3)
            )
            spread = (variance + layer.norm.eps).sqrt()
            layer.norm.load_state_dict(
                {"weight": spread, "bias": mean + bias, "running_mean": mean, "running_var": variance}, strict=False
            )
        else:
            layer.load_state_dict({"weight": kernel, "bias": bias})

    hooks = [layer.register_forward_pre_hook(take) for layer in net.modules() if isinstance(layer, (Block, nn.Conv2d))]
    with torch.no_grad():
        net.eval()(pixels)
    for hook in hooks:
        hook.remove()
