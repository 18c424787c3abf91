"""One ONNX file on one device, run in batches that suit the device."""

from __future__ import annotations

import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..runtime.errors import DeviceError, HearthError, ModelError
from ..runtime.language import tr
from ..runtime.packages import load_onnxruntime
from .devices import CPU, NAMES, open_session
from .tiling import Piece, cropped

CPU_BATCH_PX = 2**17  # small crops share a run, but not so many that they leave the processor's cache
GPU_BATCH = 16
OLDEST_RUNTIME = "1.19.2"  # the last for Python 3.9 and for macOS 12
# Some providers fail if one session is made, run or freed while another uses the GPU (onnxruntime #32561, #20713).
GPU_LOCK = threading.RLock()
Check = Callable[[], None]  # raises if the run is cancelled
OUT_OF_MEMORY = re.compile(r"out.?of.?memory|alloc|8007000E", re.IGNORECASE)


def _opened(model: bytes, provider: str) -> Any:
    """A session. Why a GPU gives none is left for the choice of a device to report."""
    try:
        return open_session(model, provider)
    except Exception as error:  # onnxruntime's errors have no other common base
        if provider != CPU or isinstance(error, (HearthError, MemoryError)):
            raise
        raise ModelError(
            tr(
                "onnxruntime {version} cannot load a model ({error}). Hearth needs {oldest} or later. If it has that, "
                "install Hearth again.",
                version=load_onnxruntime().__version__,
                error=error,
                oldest=OLDEST_RUNTIME,
            )
        ) from error


class Network:
    """A loaded model, which threads may share."""

    def __init__(self, model: bytes, provider: str = CPU, gpu_batch: int = GPU_BATCH) -> None:
        self._model = model
        self.provider = provider
        self.gpu_batch = gpu_batch
        self._lock: Any = nullcontext() if provider == CPU else GPU_LOCK
        with self._lock:
            self._session = _opened(model, provider)
        self._input = self._session.get_inputs()[0]
        self.output_names: list[str] = [output.name for output in self._session.get_outputs()]
        batch = self._input.shape[0]
        self._fixed_batch = batch if isinstance(batch, int) and batch > 0 else 0

    def __del__(self) -> None:
        with self._lock:
            self._session = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Network, (self._model, self.provider, self.gpu_batch)

    def input_shapes(self) -> dict[str, list[Any]]:
        """By name. A size that is free is a string."""
        return {entry.name: entry.shape for entry in self._session.get_inputs()}

    def outputs(self, batch: np.ndarray, names: Sequence[str] = (), **more: np.ndarray) -> list[np.ndarray]:
        """The outputs of these names, or else the first, for one batch and any further inputs."""
        inputs = {self._input.name: np.ascontiguousarray(batch), **more}
        # onnxruntime's errors have no common base but Exception.
        try:
            with self._lock:
                return self._session.run(list(names or self.output_names[:1]), inputs)
        except Exception as error:
            raise DeviceError(
                tr(
                    "The model stopped on the {names}: {error}. Close other programs, or choose another device.",
                    names=NAMES[self.provider],
                    error=error,
                )
            ) from error

    def run(self, batch: np.ndarray) -> np.ndarray:
        """The first output, for any number of crops."""
        return self.run_for(batch, ())[0]

    def run_for(self, batch: np.ndarray, names: Sequence[str]) -> list[np.ndarray]:
        """`outputs`, for any number of crops. A GPU is always given the same number, which it compiles for."""
        size = self._fixed_batch or (len(batch) if self.provider == CPU else self.gpu_batch)
        if len(batch) > size:
            parts = [self.run_for(batch[first : first + size], names) for first in range(0, len(batch), size)]
            return [np.concatenate(output) for output in zip(*parts)]
        filled = batch if len(batch) == size else np.resize(batch, (size, *batch.shape[1:]))
        try:
            return [output[: len(batch)] for output in self.outputs(filled, names)]
        except DeviceError as error:
            if self.provider == CPU or self._fixed_batch or size == 1 or not OUT_OF_MEMORY.search(str(error.__cause__)):
                raise
        self.gpu_batch = min(self.gpu_batch, size // 2)
        return self.run_for(batch, names)

    def batches(
        self, pixels: NDArray[np.uint8], pieces: Sequence[Piece], check: Check
    ) -> Iterator[tuple[list[Piece], NDArray[np.uint8]]]:
        """The pieces' pixels, stacked by shape."""
        by_shape: dict[tuple[int, int], list[Piece]] = defaultdict(list)
        for piece in pieces:
            by_shape[piece.run.shape].append(piece)
        for (height, width), alike in by_shape.items():
            size = self._fixed_batch or max(CPU_BATCH_PX // (height * width), 1)
            size = size if self.provider == CPU else self.gpu_batch
            for first in range(0, len(alike), size):
                check()
                part = alike[first : first + size]
                yield part, np.stack([cropped(pixels, piece.run) for piece in part])

    def paint(
        self, pixels: NDArray[np.uint8], pieces: Sequence[Piece], target: NDArray[np.uint8], check: Check = lambda: None
    ) -> None:
        """Put each piece's output in `target`, which covers the same ground as `pixels`, perhaps in blocks."""
        step = pixels.shape[-1] // target.shape[-1]
        for part, batch in self.batches(pixels, pieces, check):
            for piece, found in zip(part, as_bytes(self.run(batch))):
                keep = piece.keep.blocks(step) & Box(0, 0, target.shape[-1], target.shape[-2])
                target[(..., *keep.slices)] = found[(..., *keep.within(piece.run.blocks(step)))]


def as_bytes(output: NDArray[np.uint8] | NDArray[np.floating]) -> NDArray[np.uint8]:
    """Probabilities from 0 to 255. Models in 8 bits give them so already."""
    scaled = output if output.dtype == np.uint8 else output * np.float32(255.99)
    return scaled.astype(np.uint8, copy=False)
