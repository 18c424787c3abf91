"""One file of 8-bit weights for two graphs, one in floats for GPUs and one in 8 bits for CPUs."""

from __future__ import annotations

from pathlib import Path

import onnx
from onnx import helper, numpy_helper


def _restore_from_bytes(floats: onnx.GraphProto, in_bytes: dict[str, onnx.TensorProto]) -> None:
    """Have the float graph work out its weights from their 8-bit copies, which a runtime does once as it loads."""
    for constant in list(floats.initializer):
        name = constant.name
        if f"{name}_quantized" in in_bytes and len(constant.dims) > 1:
            scales = numpy_helper.to_array(in_bytes[f"{name}_scale"])
            if len(constant.dims) == 4:  # a kernel has its output channels first, and a matrix last
                scales = scales.reshape(-1, 1, 1, 1)
            floats.initializer.remove(constant)
            floats.initializer.append(numpy_helper.from_array(scales, f"{name}_step_size"))
            floats.node.insert(0, helper.make_node("Mul", [f"{name}_steps", f"{name}_step_size"], [name]))
            cast = helper.make_node("Cast", [f"{name}_quantized"], [f"{name}_steps"], to=onnx.TensorProto.FLOAT)
            floats.node.insert(0, cast)


def share_weights(for_gpu: Path, for_cpu: Path) -> None:
    """Move both files' weights to a third, named as the first with `_weights`."""
    models = {path: onnx.load(path) for path in (for_gpu, for_cpu)}
    in_bytes = {constant.name: constant for constant in models[for_cpu].graph.initializer}
    _restore_from_bytes(models[for_gpu].graph, in_bytes)
    shared = {constant.name: constant for model in models.values() for constant in model.graph.initializer}
    weights = onnx.ModelProto(graph=onnx.GraphProto(initializer=shared.values()))
    for_gpu.with_stem(f"{for_gpu.stem}_weights").write_bytes(weights.SerializeToString())
    for path, model in models.items():
        del model.graph.initializer[:]
        del model.graph.value_info[:]
        path.write_bytes(model.SerializeToString())
