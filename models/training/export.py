"""Networks as model files: bytes in and bytes out, so that the engine does no arithmetic on whole windows."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import onnx
import torch
from onnxruntime import quantization
from torch import Tensor, nn
from torch.nn import functional

from .network import Block

HIDDEN = 32


class Shipped(nn.Module):
    """A network as it is exported: it takes bytes, and `finish` shapes its answer."""

    def __init__(self, net: nn.Module, finish: Callable[..., Any]) -> None:
        super().__init__()
        self.net = net
        self.finish = finish

    def forward(self, pixels: Tensor, *more: Tensor) -> Any:
        return self.finish(self.net(pixels.float(), *more))


def _fold(net: nn.Module) -> nn.Module:
    for name, child in net.named_children():
        setattr(net, name, child.folded() if isinstance(child, Block) else _fold(child))
    return net


def probabilities(logits: Tensor) -> Tensor:
    """From logits."""
    return logits.clamp(-7, 7).sigmoid()  # the limits leave an 8-bit copy fine steps where they matter


def count_density(log_density: Tensor) -> Tensor:
    """The buildings that one pixel of core stands for."""
    return log_density.clamp(-9, -1).exp()


def write_roof_net(net: nn.Module, target: Path, packed_px: int, **metadata: Any) -> None:
    """For a network that gives logits with each square of `packed_px` in its channels, and a log density."""

    def finish(answer: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor]:
        packed_logits, log_density = answer
        return functional.pixel_shuffle(probabilities(packed_logits), packed_px), count_density(log_density)

    write(net, target, finish, outputs=("probabilities", "density"), **metadata)


def as_bytes(levels: Tensor) -> Tensor:
    """Rounded to levels from 0 to 255."""
    return (levels + 0.5).clamp(0, 255).to(torch.uint8)


def write(
    net: nn.Module,
    target: Path,
    finish: Callable[..., Any] = probabilities,
    inputs: dict[str, Tensor] | None = None,
    outputs: Sequence[str] = ("probabilities",),
    pixels: Tensor | None = None,
    opset: int = 13,
    **metadata: Any,
) -> None:
    """Export the network, with its batch norms folded in, and Hearth's metadata."""
    inputs = {"pixels": torch.zeros(1, 3, 64, 64, dtype=torch.uint8) if pixels is None else pixels, **(inputs or {})}
    # The tracing exporter records no source paths and writes an IR version that older runtimes read.
    torch.onnx.export(
        Shipped(_fold(net), finish).eval(),
        tuple(inputs.values()),
        target,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes={name: {0: "batch", 2: f"{name}_height", 3: f"{name}_width"} for name in ("pixels", *outputs)},
        opset_version=opset,
        dynamo=False,
    )
    model = onnx.load(target)
    onnx.helper.set_model_props(
        model, {key: json.dumps(value) for key, value in {"hearth_format": 1, **metadata}.items()}
    )
    onnx.save(model, target)


def correction(features: Sequence[Tensor], head: Sequence[Tensor]) -> Tensor:
    """A small head on levels of features, each half the size of the last. Its weights are inputs to the model."""
    *by_level, hidden_biases, weights, biases = head
    hidden = functional.conv2d(features[-1], by_level[-1], hidden_biases)
    for level, kernel in zip(features[-2::-1], by_level[-2::-1]):
        hidden = functional.interpolate(hidden, scale_factor=2.0) + functional.conv2d(level, kernel)
    return functional.conv2d(hidden.relu(), weights, biases)


def write_teachable(
    net: nn.Module, target: Path, channels: Sequence[int], shifts: int, more: Sequence[str] = (), **metadata: Any
) -> None:
    """For a network that takes a head's weights, and gives probabilities, its own logits, its features and `more`."""
    shapes: dict[str, tuple[int, ...]] = {
        f"head_level{level}": (HIDDEN, size, 1, 1) for level, size in enumerate(channels)
    }
    shapes.update(head_hidden_biases=(HIDDEN,), head_weights=(shifts, HIDDEN, 1, 1), head_biases=(shifts,))
    outputs = ("probabilities", "logits", *(f"level{level}" for level in range(len(channels))), *more)
    write(
        net,
        target,
        lambda found: found,
        {name: torch.zeros(shape) for name, shape in shapes.items()},
        outputs,
        **metadata,
    )


def _shuffle_as_floats(graph: onnx.GraphProto) -> None:
    """onnxruntime before 1.21 cannot shuffle bytes from depth to space."""
    for node in [node for node in graph.node if node.op_type == "DepthToSpace"]:
        before, after = f"{node.name}_floats", f"{node.name}_shuffled"
        to_floats = onnx.helper.make_node("Cast", node.input, [before], to=onnx.TensorProto.FLOAT)
        to_bytes = onnx.helper.make_node("Cast", [after], node.output, to=onnx.TensorProto.UINT8)
        node.input[0] = before
        node.output[0] = after
        place = list(graph.node).index(node)
        graph.node.insert(place + 1, to_bytes)
        graph.node.insert(place, to_floats)


def quantise(source: Path, target: Path, samples: Iterable[np.ndarray]) -> None:
    """An 8-bit copy for CPUs. Weights keep to 7 bits, which cannot saturate on processors without VNNI."""
    feeds = ({"pixels": np.ascontiguousarray(images.transpose(0, 3, 1, 2))} for images in samples)
    nodes = list(onnx.load(source).graph.node)
    stem = next(
        index for index, node in enumerate(nodes) if node.op_type == "Conv"
    )  # three channels run faster as floats
    quantization.quantize_static(
        source,
        target,
        SimpleNamespace(get_next=lambda: next(feeds, None)),
        quantization.QuantFormat.QOperator,
        per_channel=True,
        reduce_range=True,
        activation_type=quantization.QuantType.QUInt8,
        weight_type=quantization.QuantType.QInt8,
        nodes_to_exclude=[node.name for node in nodes[: stem + 2]],
    )
    model = onnx.load(target)
    # Probabilities stay bytes to the end.
    (sigmoid,) = (node for node in model.graph.node if node.op_type == "QLinearSigmoid")
    (last,) = (node for node in model.graph.node if sigmoid.output[0] in node.input)
    last.op_type = "Identity"
    del last.input[1:]
    model.graph.output[0].type.tensor_type.elem_type = onnx.TensorProto.UINT8
    _shuffle_as_floats(model.graph)
    used = {name for node in model.graph.node for name in node.input}
    for constant in [constant for constant in model.graph.initializer if constant.name not in used]:
        model.graph.initializer.remove(constant)
    del model.graph.value_info[:]
    onnx.save(model, target)
