"""What a segmentation model takes and gives, read from the file: Hearth's format, or the Deepness convention."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..runtime.errors import ModelError, listing
from ..runtime.language import stored, tr
from ..runtime.packages import load_onnxruntime
from .devices import open_session

FORMAT_VERSION = 1
# The names of the further outputs that a model in Hearth's format may have.
DENSITY = "density"
TAUGHT_SHIFT = "taught_shift"
LARGEST_FILE_MB = 2000
INPUT_TYPES = {"tensor(float)": "float32", "tensor(float16)": "float16", "tensor(uint8)": "uint8"}
BUILDING_NAME = re.compile(r"build|roof|house|dwelling|b[aâ]ti|edific|budyn|geb[aä]ud", re.IGNORECASE)
NOT_BUILDING_NAME = re.compile(r"^(no|non|not)[ _-]?(build|roof)|background", re.IGNORECASE)
USUAL_OVERLAP_PERCENT = 12.5


class Scaling(Enum):
    """How a model from elsewhere wants its pixels."""

    FROM_FILE = stored("As the file says, else 0 to 1")
    IMAGENET = stored("ImageNet mean and deviation")
    SIGNED = stored("−1 to 1")
    BYTES = stored("0 to 255")


class ModelKind(Enum):
    """What a file in Hearth's format does. The values are stored in its metadata."""

    ROOFS = "roofs"
    SENTINEL2 = "sentinel2"


# The mean and deviation to apply after dividing by 255.
STANDARDS = {
    Scaling.IMAGENET: ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
    Scaling.SIGNED: (0.5, 0.5),
    Scaling.BYTES: (0, 1 / 255),
}


@dataclass(frozen=True)
class ModelSettings:
    """What the user says about a model file. Each overrides the file's metadata."""

    resolution_cm: float | None = None
    building_class: str = ""
    threshold: float | None = None
    scaling: Scaling = Scaling.FROM_FILE


@dataclass(frozen=True)
class Convention:
    """How to feed a model from elsewhere, and read its answer."""

    dtype: str
    channels: int
    mean: tuple[float, ...]
    deviation: tuple[float, ...]
    building_class: int
    gives_logits: bool
    tile_px: int | None  # None if any size will do
    context_px: int


@dataclass(frozen=True)
class ModelFile:
    """A model's bytes, and how to use them."""

    name: str
    data: bytes
    threshold: float | None = None
    gsd_m: float | None = None
    convention: Convention | None = None  # None for Hearth's own format
    kind: ModelKind = ModelKind.ROOFS
    shows_teaching: bool = False  # whether it gives what teaching changed, which later stages must leave alone


def _building_class(wanted: str, names: dict[int, str], count: int) -> int:
    if count == 1:
        return 0
    fits = [
        number for number, name in names.items() if BUILDING_NAME.search(name) and not NOT_BUILDING_NAME.search(name)
    ]
    if wanted:
        fits = [number for number in range(count) if wanted.lower() in (str(number), names.get(number, "").lower())]
    elif count == 2 and not fits and not names:
        return 1
    if len(fits) != 1 or fits[0] >= count:
        classes = listing([names.get(number, str(number)) for number in range(count)], 20)
        raise ValueError(tr("'Building class' must name one of its classes, which are {classes}", classes=classes))
    return fits[0]


def _class_names(metadata: dict[str, Any]) -> dict[int, str]:
    """Files give them as a mapping, as a list, or as a list that holds a mapping."""
    names = metadata.get("class_names", {})
    if isinstance(names, list) and names and isinstance(names[0], dict):
        names = names[0]
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    return {int(number): str(name) for number, name in numbered}


def _input_sizes(session: Any) -> list[int | None]:
    """Batch, channels, height and width; None for a size that is free."""
    first, *others = session.get_inputs()
    sizes = [size if isinstance(size, int) and size > 0 else None for size in first.shape]
    takes_images = len(sizes) == 4 and sizes[1] in (1, 3, None) and sizes[2] == sizes[3]
    if others or not takes_images or first.type not in INPUT_TYPES:
        raise ValueError(
            tr("it must take square RGB or grey images, channels first, and it takes {shape}", shape=first.shape)
        )
    return sizes


def _trial_output(session: Any, batch: np.ndarray) -> np.ndarray:
    """The model's answer for `batch`, which must be a map of it."""
    found = session.run(None, {session.get_inputs()[0].name: batch})[0]
    side = batch.shape[-1]
    if found.ndim not in (3, 4) or not side / 2 < found.shape[-1] == found.shape[-2] <= side:
        raise ValueError(tr("its output, of shape {shape}, is not a map of the image", shape=list(found.shape)))
    if found.dtype.kind != "f":
        raise ValueError(tr("it gives class numbers, and Hearth needs probabilities"))
    return found


def _convention(session: Any, metadata: dict[str, Any], settings: ModelSettings) -> Convention:
    if str(metadata.get("model_type", "Segmentor")).lower() != "segmentor":
        raise ValueError(
            tr("it is a {model_type} model, and Hearth needs a Segmentor", model_type=metadata["model_type"])
        )
    batch_size, channels, height, _ = _input_sizes(session)
    channels = channels or 3
    tile_px = height or int(metadata.get("tile_size", metadata.get("tiles_size", 0))) or None
    dtype = INPUT_TYPES[session.get_inputs()[0].type]

    stated = metadata.get("standardization_mean", 0), metadata.get("standardization_std", 1)
    standards = STANDARDS.get(Scaling.BYTES if dtype == "uint8" else settings.scaling, stated)
    mean, deviation = (np.broadcast_to(np.array(values, float).ravel()[:channels], channels) for values in standards)
    if not deviation.all():
        raise ValueError(tr("its standardization_std is 0"))

    side = tile_px or 256
    ramp = np.linspace(0, 1, side) * np.ones((batch_size or 1, channels, side, 1))
    found = _trial_output(session, ((ramp - mean[:, None, None]) / deviation[:, None, None]).astype(dtype))
    classes = found.shape[1] if found.ndim == 4 else 1
    overlap_px = side * min(float(metadata.get("tiles_overlap", USUAL_OVERLAP_PERCENT)), 50) / 100
    missing_rim_px = -((found.shape[-1] - side) // 2)
    return Convention(
        dtype=dtype,
        channels=channels,
        mean=tuple(mean),
        deviation=tuple(deviation),
        building_class=_building_class(settings.building_class, _class_names(metadata), classes),
        gives_logits=bool(found.min() < -1e-3 or found.max() > 1 + 1e-3),
        tile_px=tile_px,
        context_px=max(round(overlap_px / 2), missing_rim_px),
    )


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:  # exporters add plain text of their own
        return text


@lru_cache(maxsize=1)  # the dock asks again at every change
def _read(path: Path, version: tuple[int, int], settings: ModelSettings) -> ModelFile:
    data = path.read_bytes()
    session = open_session(data, optimised=False)
    metadata = {key: _parsed(text) for key, text in session.get_modelmeta().custom_metadata_map.items()}
    if "hearth_format" not in metadata:
        resolution_cm = settings.resolution_cm or float(metadata.get("resolution", 0))
        threshold = settings.threshold or float(metadata.get("seg_thresh", 0)) or None
        convention = _convention(session, metadata, settings)
        return ModelFile(path.stem, data, threshold, gsd_m=resolution_cm / 100 or None, convention=convention)
    if metadata["hearth_format"] > FORMAT_VERSION:
        raise ValueError(tr("it was made by a newer Hearth, so update the plugin"))
    kind = metadata.get("hearth_kind", ModelKind.ROOFS.value)
    if len(session.get_inputs()) > 1 or kind not in [known.value for known in ModelKind]:
        raise ValueError(tr("it is a part of Hearth's cascade, and does not find buildings by itself"))
    shows_teaching = any(output.name == TAUGHT_SHIFT for output in session.get_outputs())
    return ModelFile(path.stem, data, settings.threshold, kind=ModelKind(kind), shows_teaching=shows_teaching)


def read_model(path: Path, settings: ModelSettings) -> ModelFile:
    """Read and try a model file, or say why it cannot be used."""
    if not path.is_file():
        raise ModelError(
            tr("There is no model file at {path}. Choose an .onnx file, or leave the model empty.", path=path)
        )
    status = path.stat()
    if status.st_size > LARGEST_FILE_MB * 1e6:
        raise ModelError(
            tr(
                "'{path}' is larger than the {largest_file_mb:,} MB that a model may be. Choose another.",
                path=path.name,
                largest_file_mb=LARGEST_FILE_MB,
            )
        )
    load_onnxruntime()
    try:
        return _read(path, (status.st_mtime_ns, status.st_size), settings)
    except Exception as error:  # onnxruntime's errors have no other common base
        cause = (
            tr("it is damaged, or is not an ONNX file")
            if re.search("PROTOBUF|No graph|model format", str(error), re.IGNORECASE)
            else error
        )
        raise ModelError(
            tr(
                "Cannot use the model '{path}': {cause}. Choose another, or leave the model empty.",
                path=path.name,
                cause=cause,
            )
        ) from error
