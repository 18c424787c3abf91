"""Running ONNX models: devices, sessions, model files, tiling and fitted heads."""
