"""The shipped models, and the choice of one for given imagery."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import ImageryError, ModelError
from ..imagery.image import Image

ROOF_MODEL = Path(__file__).resolve().parents[3] / "models" / "roofs.onnx"
WORKING_GSD_M = 0.55  # whole steps towards this leave pixels of 0.37 to 0.83 m, the sizes most trained on
COARSEST_GSD_M = 1.5
PROJECTION_SLACK = 1.02  # a nominal 1.5 m pixel is a little more or less on the ground


class ModelChoice(NamedTuple):
    path: Path
    reason: str


def choose_model(images: Sequence[Image], named: Path | None = None) -> ModelChoice:
    if not images:
        raise ImageryError("No imagery is chosen. Choose one or more raster layers.")
    coarsest = max(images, key=lambda image: max(image.pixel_m))
    coarsest_m, finest_m = max(coarsest.pixel_m), min(max(image.pixel_m) for image in images)
    if coarsest_m > COARSEST_GSD_M * PROJECTION_SLACK:
        raise ImageryError(
            f"'{coarsest.name}' has {coarsest_m:,.2f} m pixels, too coarse to show single buildings. Use imagery of "
            f"{COARSEST_GSD_M} m or finer or, if it is finer than that, correct its coordinate reference system."
        )
    if named:
        if not named.is_file():
            raise ModelError(f"There is no model file at {named}. Choose an .onnx file, or leave the model empty.")
        return ModelChoice(named, f"{named.stem}, because you chose it")
    sizes = " to ".join(dict.fromkeys([f"{finest_m:.2f}", f"{coarsest_m:.2f}"]))
    colour = "colour" if any(len(image.bands) == 3 for image in images) else "single-band"
    return ModelChoice(
        ROOF_MODEL,
        f"{ROOF_MODEL.stem}, because this is {colour} imagery with {sizes} m pixels, fine enough to show single roofs",
    )
