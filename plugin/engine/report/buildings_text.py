"""How the buildings were found, in sentences written from a building grid's record."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from ..buildings.rasters import Units
from ..runtime.errors import listing
from ..runtime.language import figure_of, stored, tr
from .account import Origin, origin_of

Record = Mapping[str, Any]
SHIPPED_MODELS = ("roofs", "sentinel2")
PAPER_MODEL = "feedback"
USUAL_THRESHOLD = 0.5


def _imagery(record: Record) -> str:
    names = listing(record.get("imagery", []), most=3)
    sizes = "–".join(dict.fromkeys(figure_of(size_m, ".2g") for size_m in record.get("pixel_m", ())))
    return tr("{names} (pixels of {sizes} m)", names=names, sizes=sizes) if sizes else names


def _from_roofs(record: Record) -> list[str]:
    settings = record["settings"]
    model = record.get("model", "")
    imagery = _imagery(record)
    if model == PAPER_MODEL:
        sentences = [tr("Roofs were found in the imagery {imagery} by the HRSL paper's cascade.", imagery=imagery)]
    elif model in SHIPPED_MODELS or record.get("together", {}).get("taught"):
        sentences = [tr("Roofs were found in the imagery {imagery} by a neural network.", imagery=imagery)]
    else:
        sentences = [
            tr("Roofs were found in the imagery {imagery} by the model '{model}'.", imagery=imagery, model=model)
        ]
    if settings.get("upsample"):
        sentences.append(tr("The imagery was first enlarged by another network."))
    if settings.get("refinements"):
        sentences.append(tr("Stronger networks redrew those roofs, and looked again at the doubtful ones."))
    if settings.get("threshold", USUAL_THRESHOLD) != USUAL_THRESHOLD:
        sentences.append(tr("A pixel counted as roof from a probability of {least:g}.", least=settings["threshold"]))
    return sentences


def _from_sentinel(record: Record) -> list[str]:
    found = tr(
        "Built land was found in the Sentinel-2 imagery {imagery} by a neural network.", imagery=_imagery(record)
    )
    if record.get("model") in SHIPPED_MODELS:
        return [found]
    return [found, tr("Its weights were those of the file '{model}'.", model=record.get("model"))]


def _from_classes(record: Record) -> list[str]:
    sentence = tr(
        "Built land was found by classifying the imagery {imagery} ({rule}).",
        imagery=_imagery(record),
        rule=tr(record["model"]),
    )
    return [sentence]


def _from_footprints(record: Record) -> list[str]:
    layer = record.get("settings", {}).get("layer", "")
    return [tr("Buildings were taken from the mapped footprints or points '{layer}'.", layer=layer)]


def _from_raster(record: Record) -> list[str]:
    settings = record["settings"]
    units = tr(Units[settings["units"]].value)
    return [tr("Buildings were taken from the raster '{layer}' ({units}).", layer=settings["layer"], units=units)]


def _from_elsewhere(record: Record) -> list[str]:
    return [tr("Buildings were taken from a building grid that does not say how it was made.")]


def _shares(added: Record) -> str:
    counts = {"both": added["both"], "imagery": added["imagery_only"], "footprints": added["footprints_only"]}
    shares = tr(
        "Of {total:,.0f} buildings, {both:,.0f} were in both, {imagery:,.0f} only in the imagery, and "
        "{footprints:,.0f} only in the footprints. Those that are too small, or outside the zones, are not dwellings.",
        total=sum(counts.values()),
        **counts,
    )
    if added["both"]:
        return shares
    return shares + " " + tr("No building was in both sources, so nothing shows that they line up.")


def _together(added: Record) -> list[str]:
    """What the footprints and the imagery each gave."""
    sentences = [
        tr("The roofs were joined with the footprints '{layer}', keeping each building once.", layer=added["layer"])
    ]
    shift_m = max((math.hypot(shift["east_m"], shift["north_m"]) for shift in added["shifts"]), default=0)
    if round(shift_m, 1):
        sentences.append(tr("The footprints were moved by up to {shift:.1f} m to lie on the roofs.", shift=shift_m))
    if added["taught"]:
        sentences.append(tr("The network was first taught on the buildings where the two agree."))
    sentences.append(_shares(added))
    if added.get("beyond_imagery"):
        sentences.append(
            tr(
                "Of those only in the footprints, {beyond:,.0f} lie on land that the imagery does not show.",
                beyond=added["beyond_imagery"],
            )
        )
    return sentences


def _filled(filled: Record) -> str:
    return tr(
        "'{first}' gave {first_m2:,.0f} m² of buildings, and '{second}' added {second_m2:,.0f} m².",
        first=filled["first"],
        first_m2=filled["first_built_m2"],
        second=filled["second"],
        second_m2=filled["second_built_m2"],
    )


def what_each_added(record: Record) -> str:
    """What two sources of buildings each gave. Nothing if there was one source."""
    if "together" in record:
        return _shares(record["together"])
    return _filled(record["filled"]) if "filled" in record else ""


def how_found(record: Record) -> list[str]:
    """Sentences on the source of buildings, and on what a second one added."""
    writers = {
        Origin.ROOFS: _from_roofs,
        Origin.SENTINEL2: _from_sentinel,
        Origin.CLASSES: _from_classes,
        Origin.FOOTPRINTS: _from_footprints,
        Origin.RASTER: _from_raster,
        Origin.UNKNOWN: _from_elsewhere,
    }
    sentences = writers[origin_of(record)](record)
    if "overlapping" in record:
        first, second = record["overlapping"]
        text = stored("'{first}' and '{second}' show the same ground, and each place was taken from only one of them.")
        sentences = [*sentences, tr(text, first=first, second=second)]
    if "together" in record:
        return sentences + _together(record["together"])
    return sentences + ([_filled(record["filled"])] if "filled" in record else [])
