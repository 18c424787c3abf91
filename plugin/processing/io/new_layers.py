"""Writing a layer whose shapes and fields the engine has made."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from .outputs import NUMBER, TEXT, Outputs, plain_number

TYPE_BY_KIND = {"f": NUMBER, "i": int}  # by numpy's letter


def _cells(values: NDArray[Any]) -> list[Any]:
    if values.dtype.kind == "f":
        return list(map(plain_number, values))
    return values.tolist() if values.dtype.kind == "i" else [str(text) or None for text in values]


def write_layer(
    outputs: Outputs, name: str, shapes: Sequence[bytes], fields: Mapping[str, NDArray[Any]], wkb_type: Any
) -> None:
    """Write an output if it is wanted. The shapes are WKB in EPSG:4326. NaN and "" become NULL."""
    if outputs.wants(name):
        types = {field: TYPE_BY_KIND.get(values.dtype.kind, TEXT) for field, values in fields.items()}
        with outputs.shapes(name, types, wkb_type) as add:
            add(zip(shapes, *map(_cells, fields.values())))
