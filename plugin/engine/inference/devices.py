"""The devices that onnxruntime can be asked for. Whether one works shows only in a run."""

from __future__ import annotations

import importlib
import importlib.util
from enum import Enum
from typing import Any

from ..runtime.errors import DeviceError
from ..runtime.language import stored, tr
from ..runtime.packages import load_onnxruntime

CPU = "CPUExecutionProvider"
WEBGPU = "WebGpuExecutionProvider"
NAMES = {
    "CUDAExecutionProvider": "GPU (CUDA)",
    "DmlExecutionProvider": "GPU (DirectML)",
    "CoreMLExecutionProvider": "GPU (Core ML)",
    WEBGPU: "GPU (WebGPU)",
    CPU: "CPU",
}
WEBGPU_PACKAGE = "onnxruntime_ep_webgpu"


class Device(Enum):
    """Where the user wants models to run."""

    AUTO = stored("Auto")
    CPU = "CPU"
    GPU = "GPU"


def gpu_providers() -> list[str]:
    """Those that are installed, the likeliest to be fast first."""
    installed = [*load_onnxruntime().get_available_providers()]
    if importlib.util.find_spec(WEBGPU_PACKAGE):
        installed.append(WEBGPU)
    return [provider for provider in NAMES if provider in installed and provider != CPU]


def check_gpu_support() -> None:
    """Stop if the installed onnxruntime can use no GPU at all."""
    if not gpu_providers():
        raise DeviceError(
            tr(
                "No GPU can be used: the installed onnxruntime is built for the CPU only. Choose Auto or CPU, or "
                "install GPU support under Tools > Installation in Hearth's dock."
            )
        )


def _register_webgpu() -> None:
    """Once only: a process keeps it, and to register it again can crash."""
    package: Any = importlib.import_module(WEBGPU_PACKAGE)
    runtime = load_onnxruntime()
    if not hasattr(runtime, "get_ep_devices"):
        raise DeviceError(tr("onnxruntime {version} is too old for it", version=runtime.__version__))
    # The mark is on the package, which outlasts a reload of the plugin. Another plugin may have registered it too.
    if getattr(package, "registered_by_hearth", False):
        return
    package.registered_by_hearth = True
    if not any(device.ep_name == WEBGPU for device in runtime.get_ep_devices()):
        runtime.register_execution_provider_library("webgpu", package.get_library_path())


def _add_webgpu(options: Any) -> None:
    _register_webgpu()
    runtime = load_onnxruntime()
    adapters = [device for device in runtime.get_ep_devices() if device.ep_name == WEBGPU]
    if not adapters:
        raise DeviceError(tr("it found no graphics adapter"))
    options.add_provider_for_devices(adapters[:1], {})


def open_session(model: bytes, provider: str = CPU, optimised: bool = True) -> Any:
    """An onnxruntime session on that very provider: it never falls back to the CPU unnoticed."""
    runtime = load_onnxruntime()
    options = runtime.SessionOptions()
    # Threads take a window each. One thread inside a window keeps its sums the same on any machine size.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # inputs differ in shape, and DirectML forbids it
    options.log_severity_level = 4
    if not optimised:
        options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    if provider == WEBGPU:
        _add_webgpu(options)
    if provider == "CUDAExecutionProvider" and hasattr(runtime, "preload_dlls"):
        runtime.preload_dlls()
    session = runtime.InferenceSession(
        model, options, providers=None if provider == WEBGPU else [provider], enable_fallback=False
    )
    session.disable_fallback()
    if session.get_providers()[0] != provider:
        raise DeviceError(tr("its driver or libraries did not load"))
    return session
