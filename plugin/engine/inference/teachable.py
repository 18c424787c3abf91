"""A shipped model that takes a head's weights as inputs, and the model file that results from fixing them."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .head import Head
from .network import Network


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _field(number: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    return _varint(number << 3 | 2) + _varint(len(value)) + value


def _initializer(name: str, values: np.ndarray) -> bytes:
    """The field numbers are those of GraphProto and TensorProto in onnx.proto."""
    dims = b"".join(_field(1, size) for size in values.shape)
    return _field(5, dims + _field(2, 1) + _field(8, name.encode()) + _field(9, values.astype("<f4").tobytes()))


class Teachable:
    """A network whose logits a head can shift."""

    def __init__(self, model: bytes) -> None:
        self._model = model
        self._network = Network(model)
        shapes = self._network.input_shapes()
        self._channels = [shape[1] for name, shape in shapes.items() if name.startswith("head_level")]
        self.idle = Head.idle(sum(self._channels), shapes["head_biases"][0])

    def _inputs(self, head: Head) -> dict[str, np.ndarray]:
        levels = np.split(head.hidden_weights, np.cumsum(self._channels)[:-1])
        inputs = {f"head_level{level}": weights.T[..., None, None] for level, weights in enumerate(levels)}
        inputs.update(
            head_hidden_biases=head.hidden_biases, head_weights=head.weights.T[..., None, None], head_biases=head.biases
        )
        return {name: np.ascontiguousarray(values, np.float32) for name, values in inputs.items()}

    def probabilities(self, pixels: np.ndarray, head: Head) -> NDArray[np.float32]:
        """The network's answer for one image, as shifted by `head`."""
        return self._network.outputs(pixels[None], ["probabilities"], **self._inputs(head))[0][0]

    def look(self, pixels: np.ndarray) -> tuple[NDArray[np.float32], Sequence[NDArray[np.float32]]]:
        """The network's own logits, and its levels of features."""
        names = ["logits", *(f"level{level}" for level in range(len(self._channels)))]
        logits, *levels = self._network.outputs(pixels[None], names, **self._inputs(self.idle))
        return logits[0], [level[0] for level in levels]

    def file(self, head: Head, record: Mapping[str, Any]) -> bytes:
        """The model file with this head fixed. A protocol buffer that follows another is merged into it."""
        graph = b"".join(_initializer(name, values) for name, values in self._inputs(head).items())
        note = _field(1, b"hearth_taught") + _field(2, json.dumps(record).encode())
        return self._model + _field(7, graph) + _field(14, note)


def features_at(
    levels: Sequence[NDArray[np.float32]], row: NDArray[np.integer], column: NDArray[np.integer]
) -> NDArray[np.float16]:
    """A row of features for each of these places on the finest level. Each level is half the size of the last."""
    features = np.concatenate([level[:, row >> depth, column >> depth] for depth, level in enumerate(levels)])
    return features.T.astype(np.float16)
