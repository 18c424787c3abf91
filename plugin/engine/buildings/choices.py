"""What the user may choose about detection, and the detector that follows from that and from the imagery."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path

from ..imagery.image import Image
from ..imagery.sentinel import Offset, SentinelScene
from ..inference.model_file import ModelFile, ModelKind, ModelSettings, read_model
from ..inference.shipped import shipped
from ..runtime.errors import ImageryError, ModelError
from ..runtime.language import figure_of, stored, tr
from .detector import Detector
from .roofs.cascade import EDGES, PATCHES, SCREEN, Stages
from .roofs.refinement import OUTLINER, SECOND_LOOK

COARSEST_GSD_M = 1.5
PROJECTION_SLACK = 1.02  # a nominal 1.5 m pixel is a little more or less on the ground
MOST_ENLARGEMENT = 4  # of imagery, for a model that states its own pixel size
SENTINEL_GSD_M = (7, 13)
HIGHEST_LONE_THRESHOLD = 0.95


class Preset(Enum):
    """Which stages of the cascade run."""

    DEFAULT = stored("Default")
    SCREENED = stored("Screen first, with any model")
    EVERYWHERE = stored("Segment every pixel")
    PAPER = stored("As in the HRSL paper")


class Quality(Enum):
    """Whether stronger networks redraw the roofs that the first finds, and take a second look where it is in doubt."""

    CAREFUL = stored("Careful")
    FAST = stored("Fast")


@dataclass(frozen=True)
class Choices:
    """What the user chose about detection."""

    model: Path | None = None
    model_settings: ModelSettings = field(default_factory=ModelSettings)
    preset: Preset = Preset.DEFAULT
    upsample: bool = False
    band_order: str = ""
    sentinel_offset: Offset = Offset.AUTO
    quality: Quality = Quality.CAREFUL


def _at_quality(stages: Stages, quality: Quality) -> Stages:
    """For the shipped model, taught or not. Its thresholds were chosen on the used places of docs/accuracy.md."""
    if quality is Quality.FAST:
        return replace(stages, lone_threshold=0.7)
    return replace(stages, refinements=(OUTLINER, SECOND_LOOK), threshold=0.42, lone_threshold=0.8, smallest_share=0.2)


def _at_threshold(stages: Stages, threshold: float) -> Stages:
    """The other thresholds keep in step with the user's."""
    factor = threshold / stages.threshold
    return replace(
        stages,
        threshold=threshold,
        lone_threshold=min(stages.lone_threshold * factor, HIGHEST_LONE_THRESHOLD),
        core_threshold=stages.core_threshold * factor,
    )


def stages_for(choices: Choices, named: ModelFile | None = None) -> Stages:
    """The cascade for these choices, round the `named` model or a shipped one."""
    if named and named.data != shipped("roofs"):  # teaching saves a copy of that when it cannot do better
        # The screen knows the buildings that the shipped model knows, and a model is named in order to find others.
        stages = Stages(named)
        if named.shows_teaching:
            stages = _at_quality(stages, choices.quality)
        elif named.convention:
            stages = replace(stages, threshold=named.threshold or 0.5, core_threshold=named.threshold or 0.5)
    elif choices.preset is Preset.PAPER:
        stages = Stages(ModelFile("feedback", shipped("feedback")), core_threshold=0.5)
    else:
        stages = Stages(ModelFile("roofs", shipped("roofs")), for_cpu="roofs_int8", gates=(SCREEN,), core_threshold=0.3)
        stages = _at_quality(stages, choices.quality)
    if choices.model_settings.threshold:
        stages = _at_threshold(stages, choices.model_settings.threshold)
    gates = {Preset.SCREENED: (SCREEN,), Preset.EVERYWHERE: (), Preset.PAPER: (EDGES, PATCHES)}
    return replace(stages, gates=gates.get(choices.preset, stages.gates), upsample=choices.upsample)


def _for_sentinel(named: ModelFile | None) -> Detector:
    from ..inference.teachable import Teachable  # needs scipy
    from .sentinel2.detector import SentinelDetector

    if named:
        return SentinelDetector(named, tr("{named}, because you chose it", named=named.name))
    model = Teachable(shipped("sentinel2"))
    reason = tr("sentinel2, because this imagery has 10 m pixels, which show built land but not single roofs")
    return SentinelDetector(ModelFile("sentinel2", model.file(model.idle, {})), reason)


def choose_detector(images: Sequence[Image], choices: Choices) -> tuple[Sequence[Image], Detector]:
    """The images as that detector reads them, and the detector."""
    if not images:
        raise ImageryError(tr("No imagery is chosen. Choose one or more raster layers."))
    named = read_model(choices.model, choices.model_settings) if choices.model else None
    coarse = [image for image in images if SENTINEL_GSD_M[0] <= max(image.pixel_m) <= SENTINEL_GSD_M[1]]
    coarse = [image for image in coarse if not image.may_change]
    if named and named.kind is ModelKind.SENTINEL2 and len(coarse) < len(images):
        raise ModelError(
            tr(
                "'{named}' is a model for Sentinel-2's 10 m pixels. Leave the model empty for this imagery.",
                named=named.name,
            )
        )
    if not coarse or (named and named.kind is not ModelKind.SENTINEL2):
        return images, _for_roofs(images, choices, named)
    if len(coarse) < len(images):
        other = next(image for image in images if image not in coarse)
        raise ImageryError(
            tr(
                "'{name}' has 10 m pixels and '{other}' has not. Run one kind at a time.",
                name=coarse[0].name,
                other=other.name,
            )
        )
    return [SentinelScene(image, choices.band_order, choices.sentinel_offset) for image in images], _for_sentinel(named)


def _for_roofs(images: Sequence[Image], choices: Choices, named: ModelFile | None) -> Detector:
    from .roofs.detector import RoofDetector  # needs scipy

    coarsest = max(images, key=lambda image: max(image.pixel_m))
    coarsest_m = max(coarsest.pixel_m)
    finest_m = min(max(image.pixel_m) for image in images)
    limit_m = named.gsd_m * MOST_ENLARGEMENT if named and named.gsd_m else COARSEST_GSD_M
    if coarsest_m > limit_m * PROJECTION_SLACK:
        raise ImageryError(
            tr(
                "'{coarsest}' has {coarsest_m:,.2f} m pixels, too coarse to show single buildings. Use imagery of "
                "{limit_m:g} m or finer or Sentinel-2, or use 'Classify imagery'. If it is finer than that, correct "
                "its coordinate reference system.",
                coarsest=coarsest.name,
                coarsest_m=coarsest_m,
                limit_m=limit_m,
            )
        )
    if named:
        return RoofDetector(stages_for(choices, named), tr("{named}, because you chose it", named=named.name))
    if choices.preset is Preset.PAPER:
        return RoofDetector(stages_for(choices), tr("the HRSL paper's cascade, because you chose it"))
    sizes = "–".join(dict.fromkeys(figure_of(size_m, ".2f") for size_m in (finest_m, coarsest_m)))
    colour = tr("colour imagery") if any(len(image.bands) == 3 for image in images) else tr("single-band imagery")
    reason = tr(
        "roofs, because this is {colour} with {sizes} m pixels, fine enough to show single roofs",
        colour=colour,
        sizes=sizes,
    )
    return RoofDetector(stages_for(choices), reason)
