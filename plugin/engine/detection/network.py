"""A model loaded on a device that has been seen to work."""

from __future__ import annotations

import threading
from contextlib import nullcontext
from enum import Enum
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import DeviceError, ModelError
from ..packages import load_onnxruntime

STRIDE_PX = 16
CPU_PROVIDER = "CPUExecutionProvider"
GPU_PROVIDERS = {
    "CUDAExecutionProvider": "GPU (CUDA)",
    "DmlExecutionProvider": "GPU (DirectML)",
    "CoreMLExecutionProvider": "GPU (Core ML)",
}


class Device(Enum):
    AUTO = "Auto"
    CPU = "CPU"
    GPU = "GPU"


def gpu_providers() -> list[str]:
    """What onnxruntime was built with, which is not yet what works."""
    return [provider for provider in GPU_PROVIDERS if provider in load_onnxruntime().get_available_providers()]


def check_gpu_support() -> None:
    if not gpu_providers():
        raise DeviceError(
            "No GPU can be used: the installed onnxruntime is built for the CPU only. Choose Auto or CPU, or "
            "replace it with onnxruntime-gpu (NVIDIA) or onnxruntime-directml (Windows)."
        )


def _warm_session(path: Path, provider: str) -> Any:
    runtime = load_onnxruntime()
    options = runtime.SessionOptions()
    # Threads take a window each. One thread inside a window keeps its sums the same on any machine size.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # windows differ in shape, and DirectML forbids it
    options.log_severity_level = 4
    session = runtime.InferenceSession(path.read_bytes(), options, providers=[provider])
    session.disable_fallback()
    if session.get_modelmeta().custom_metadata_map.get("hearth_format") != "1":
        raise ValueError("it is not in Hearth's model format")
    shape = session.run(None, {"pixels": np.zeros((1, 3, 64, 64), np.uint8)})[0].shape
    if shape != (1, 2, 64, 64):
        raise ValueError(f"its output has the shape {shape}")
    if session.get_providers()[0] != provider:
        raise ValueError("its driver or libraries did not load")
    return session


class Network:
    def __init__(self, path: Path, device: Device) -> None:
        load_onnxruntime()
        # onnxruntime's errors have no common base but Exception.
        try:
            self._session, self.device_name = _warm_session(path, CPU_PROVIDER), "CPU"
        except Exception as error:
            raise ModelError(
                f"Cannot use the model '{path.name}': {error}. Choose another, or leave the model empty."
            ) from error
        self._turn: Any = nullcontext()
        if device is Device.GPU:
            check_gpu_support()
        faults = []
        for provider in gpu_providers() if device is not Device.CPU else []:
            try:
                self._session, self.device_name = _warm_session(path, provider), GPU_PROVIDERS[provider]
            except Exception as error:
                faults.append(f"{GPU_PROVIDERS[provider]}: {error}")
            else:
                self._turn = threading.Lock()
                return
        if device is Device.GPU:
            raise DeviceError(f"No GPU works here. {'; '.join(faults)}. Update its driver, or choose Auto or CPU.")

    def probabilities(self, pixels: np.ndarray) -> np.ndarray:
        """Roof and core probabilities for RGB bytes whose sides are multiples of STRIDE_PX."""
        try:
            with self._turn:
                return self._session.run(None, {"pixels": np.ascontiguousarray(pixels[None])})[0][0]
        except Exception as error:
            raise DeviceError(
                f"The model stopped on the {self.device_name}: {error}. Close other programs, or choose another device."
            ) from error
