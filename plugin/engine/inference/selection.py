"""The choice of a device, made by trying each."""

from __future__ import annotations

import time
from typing import Callable, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import DeviceError
from ..runtime.language import tr
from ..runtime.parallel import default_threads
from .devices import CPU, NAMES, Device, check_gpu_support, gpu_providers

Model = TypeVar("Model")
MOST_DIFFERENCE = 20  # on average, out of 255; an 8-bit copy is in doubt on a test card in other places


def card(side_px: int) -> NDArray[np.uint8]:
    """A test card of coloured squares. Its side is a multiple of 16."""
    squares = np.random.RandomState(0).randint(40, 220, (3, side_px // 16, side_px // 16)).astype(np.uint8)
    return squares.repeat(16, 1).repeat(16, 2)


def on_best_device(
    device: Device, load: Callable[[str], Model], trial: Callable[[Model], tuple[np.ndarray, float]]
) -> Model:
    """Auto takes the first GPU that agrees with the CPU and beats all its cores.

    `trial` gives a model's answer for a test card, from 0 to 255, and the share of its run that the card took.
    """

    def timed(model: Model) -> tuple[np.ndarray, float]:
        trial(model)
        started = time.perf_counter()
        found, share = trial(model)
        return found.astype(float), (time.perf_counter() - started) * share

    cpu = load(CPU)
    if device is Device.GPU:
        check_gpu_support()
    if device is Device.CPU or not gpu_providers():
        return cpu
    expected, cpu_s = timed(cpu)
    faults = []
    for provider in gpu_providers():
        try:
            gpu = load(provider)
            found, gpu_s = timed(gpu)
        except Exception as error:  # onnxruntime's errors have no other common base
            faults.append(f"{NAMES[provider]}: {error}")
            continue
        if not np.abs(found - expected).mean() <= MOST_DIFFERENCE:
            faults.append(tr("{names}: its answers differ from the CPU's", names=NAMES[provider]))
        elif device is Device.GPU or gpu_s < cpu_s / default_threads():
            return gpu
    if device is Device.GPU:
        raise DeviceError(
            tr("No GPU works here. {names}. Update its driver, or choose Auto or CPU.", names="; ".join(faults))
        )
    return cpu
