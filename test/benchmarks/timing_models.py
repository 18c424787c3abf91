"""The two models on which Deepness is timed."""

import numpy as np
import onnx

from hearth.plugin.engine.runtime.version import MODELS
from hearth.test.onnx_models import Graph

METADATA = {"model_type": "Segmentor", "class_names": {"0": "building"}, "resolution": 50, "tiles_overlap": 15}
# Widening, channels, repeats, stride and kernel of each stage (Tan and Le 2019, table 1).
EFFICIENTNET_B0 = (
    (1, 16, 1, 1, 3), (6, 24, 2, 2, 3), (6, 40, 2, 2, 5), (6, 80, 3, 2, 3), (6, 112, 3, 1, 5),
    (6, 192, 4, 2, 5), (6, 320, 1, 1, 3),
)  # fmt: skip
DECODER = (256, 128, 64, 32, 16)


def efficientnet(path):
    """Weights do not change its time, so they are random. Its answer follows brightness, to give few shapes."""
    graph, random = Graph(), np.random.default_rng(0)

    def convolve(x, inputs, outputs, size=1, stride=1, group=1):
        kernel = random.normal(0, (inputs / group * size**2) ** -0.5, (outputs, inputs // group, size, size))
        biases = np.full(outputs, 0.1, np.float32)
        return graph("Conv", x, np.float32(kernel), biases, strides=[stride] * 2, pads=[size // 2] * 4, group=group)

    def swish(x):
        return graph("Mul", x, graph("Sigmoid", x))

    x, width, skips = swish(convolve("image", 3, 32, 3, 2)), 32, [None]
    for widening, channels, repeats, stride, size in EFFICIENTNET_B0:
        skips += [(x, width)] * (stride == 2)
        for repeat in range(repeats):
            wide = width * widening
            y = swish(convolve(x, width, wide)) if widening > 1 else x
            y = swish(convolve(y, wide, wide, size, 1 if repeat else stride, wide))
            gate = convolve(swish(convolve(graph("GlobalAveragePool", y), wide, width // 4)), width // 4, wide)
            y = convolve(graph("Mul", y, graph("Sigmoid", gate)), wide, channels)
            x, width = graph("Add", x, y) if repeat else y, channels
    for channels, skip in zip(DECODER, reversed(skips)):
        x = graph("Resize", x, "", np.float32([1, 1, 2, 2]))
        if skip:
            x, width = graph("Concat", x, skip[0], axis=1), width + skip[1]
        x, width = (
            graph("Relu", convolve(graph("Relu", convolve(x, width, channels, 3)), channels, channels, 3)),
            channels,
        )
    smooth = graph("AveragePool", graph.brightness(0.8), kernel_shape=[8, 8], strides=[8, 8])
    logits = graph(
        "Add",
        graph("Mul", convolve(x, width, 1, 3), np.float32(1e-3)),
        graph("Resize", smooth, "", np.float32([1, 1, 8, 8])),
    )
    return graph.save(path, graph("Sigmoid", logits), **METADATA)


def small(path):
    """Hearth's own segmenter, in floats and at a fixed size."""
    roofs, graph = onnx.load(MODELS / "roofs.onnx").graph, Graph()
    graph("Mul", "image", np.float32(255))
    graph.nodes[-1].output[0] = "pixels"
    graph.nodes += roofs.node
    graph.constants += roofs.initializer
    return graph.save(path, graph("Slice", "probabilities", [0], [1], [1]), **METADATA)
