"""The steps of a field plan, and what each takes from the others. An input is named by its step and its parameter."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.runtime.language import tr


class Step(NamedTuple):
    """`name` is the algorithm's. Its inputs other than those `shown` are folded away. `on_map` are outputs."""

    name: str
    title: str
    shown: tuple[str, ...]
    on_map: tuple[str, ...] = ()


STEPS = (
    Step("settlements", tr("Settlements"), ("PLACES", "NAME_FIELD"), ("SETTLEMENTS", "UNMATCHED")),
    Step("targetgroups", tr("Target groups"), ("TARGET_GROUPS",)),
    Step(
        "catchments",
        tr("Catchments"),
        ("POINTS", "DISTANCE", "MINUTES", "ROADS", "BARRIERS"),
        ("CATCHMENTS", "UNREACHED"),
    ),
    Step("sites", tr("New sites"), ("COUNT", "SHARE", "POINTS", "DISTANCE", "MINUTES"), ("SITES", "CATCHMENTS")),
    Step("workareas", tr("Work areas"), ("TARGET", "ZONES", "GROUP", "SUPPLIES", "DAILY_RATE"), ("AREAS", "SITES")),
    Step("fieldpack", tr("Field pack"), ("AREAS", "TITLE", "IMAGERY", "PAPER")),
    Step("export", tr("Export"), ("CELL", "CRS", "LIKE")),
)
PLAN_LAYERS = tuple(dict.fromkeys(output for step in STEPS for output in step.on_map))
Input = tuple[str, str]


def _in(parameter: str, *steps: str) -> list[Input]:
    return [(step, parameter) for step in steps]


POPULATION = _in("POPULATION", *(step.name for step in STEPS))
# Inputs that are one setting. A change to any of them goes to the others.
SHARED: list[list[Input]] = [
    POPULATION,
    *(_in(name, "settlements", "workareas") for name in ("PLACES", "NAME_FIELD", "GAP")),
    _in("ZONES", "settlements", "workareas", "fieldpack"),
    _in("POINTS", "catchments", "sites", "fieldpack"),
    _in("SETTLEMENTS", "catchments", "sites", "fieldpack"),
    *(_in(name, "catchments", "sites") for name in ("DISTANCE", "MINUTES", "SPEED", "OFF_ROAD_SPEED")),
    [*_in("ROADS", "catchments", "sites"), *_in("LINES", "workareas", "fieldpack")],
    [*_in("BARRIERS", "catchments", "sites"), *_in("RIVERS", "workareas", "fieldpack")],
]
# Where a step's output layer goes next. These are of one population grid, and are let go when another is chosen.
NEXT_USE: dict[str, Input] = {
    "SETTLEMENTS": ("catchments", "SETTLEMENTS"),
    "CATCHMENTS": ("fieldpack", "CATCHMENTS"),
    "SITES": ("fieldpack", "SITES"),
    "AREAS": ("fieldpack", "AREAS"),
}
MADE_IN = {step.on_map[0]: step.name for step in STEPS if step.on_map}  # the step of each of those outputs
# Inputs that take the newest layer with one of these roles: a run's outputs, or open data.
FOUND: dict[Input, tuple[str, ...]] = {
    ("settlements", "PLACES"): ("PLACES",),
    ("settlements", "ZONES"): ("ESTIMATES",),
    ("catchments", "POINTS"): ("HEALTH",),
    ("catchments", "ROADS"): ("ROADS",),
    ("catchments", "BARRIERS"): ("RIVERS",),
}
