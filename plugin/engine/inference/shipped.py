"""The model files that come with Hearth."""

from __future__ import annotations

from ..runtime.version import MODELS


def shipped(name: str) -> bytes:
    """The contents of the model file of that name."""
    return (MODELS / f"{name}.onnx").read_bytes()
