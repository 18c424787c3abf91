"""Segmentation models in the Deepness convention, for tests and timing."""

import json

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


class Graph:
    def __init__(self):
        self.nodes, self.constants = [], []

    def __call__(self, kind, *inputs, **attributes):
        """Inputs are names or arrays. Returns the output's name."""
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(np.asarray(value), f"constant{len(self.constants)}"))
            names.append(value if isinstance(value, str) else self.constants[-1].name)
        self.nodes.append(helper.make_node(kind, names, [f"node{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def save(self, path, output, shape=(1, 3, 256, 256), **metadata):
        ends = (
            helper.make_tensor_value_info("image", TensorProto.FLOAT, shape),
            helper.make_empty_tensor_value_info(output),
        )
        graph = helper.make_graph(self.nodes, "model", ends[:1], ends[1:], self.constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
        helper.set_model_props(model, {key: json.dumps(value) for key, value in metadata.items()})
        onnx.save(onnx.shape_inference.infer_shapes(model, data_prop=True), path)
        return path

    def brightness(self, level, gain=60):
        """The logit of being brighter than `level`."""
        return self("Mul", self("Sub", self("ReduceMean", "image", axes=[1]), np.float32(level)), np.float32(gain))
