"""What each page of the atlas shows and says."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

import numpy as np
from osgeo import ogr

from ..census.groups import suggest_groups
from ..census.names import is_only_a_number
from ..geometry.geodesy import Frame
from ..geometry.polygonise import ring_wkb
from ..report.account import WHOLE
from ..report.summary import Rows, number
from ..report.words import group_name
from ..runtime.language import figure_of, tr
from ..survey import fields as survey
from .layers import PackLayer
from .paper import Paper

SURROUNDINGS = 1.06  # a page shows this much more than its area's width or height
LARGEST_SCALE = 1000  # sharp imagery is blurred beyond this
ROUND_SCALES = (1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 10)
CLOSE_SCALES = tuple(tenths / 10 for tenths in range(10, 101))  # for the overview, which needs all the room
LARGEST_HOUSEHOLD = 12  # a judgement. With more people to each, dwellings are blocks of flats, and not doors.
LEAST_KM2 = 0.1  # less land is given in hectares
TO_WRITE_ON = "_" * 16
MOST_ROWS = 12  # of figures that a page has room for


class View(NamedTuple):
    """The ground that a map shows, in the pack's CRS."""

    west: float
    south: float
    east: float
    north: float
    scale: float  # the 5,000 of 1:5,000

    @classmethod
    def around(cls, shapes: list[ogr.Geometry], paper: Paper, steps: Sequence[float] = ROUND_SCALES) -> View:
        """The view that holds these shapes and a little more, at the largest scale that starts as one of `steps`."""
        envelopes = np.array([shape.GetEnvelope() for shape in shapes])
        low = envelopes[:, [0, 2]].min(axis=0)
        high = envelopes[:, [1, 3]].max(axis=0)
        map_m = np.array(paper.map_mm) / 1000
        needed = max(SURROUNDINGS * ((high - low) / map_m).max(), LARGEST_SCALE)
        power = 10 ** math.floor(math.log10(needed))
        scale = next(step * power for step in steps if step * power >= needed)
        west, south = ((low + high - map_m * scale) / 2).tolist()
        east, north = ((low + high + map_m * scale) / 2).tolist()
        return cls(west, south, east, north, scale)

    def frame(self, crs: str, width_px: int, height_px: int) -> Frame:
        """That of a picture of it."""
        across = (self.east - self.west) / width_px
        down = (self.north - self.south) / height_px
        return Frame(crs, (self.west, across, 0, self.north, 0, -down))

    def wkb(self) -> bytes:
        """Its rectangle."""
        x = [self.west, self.east, self.east, self.west, self.west]
        y = [self.north, self.north, self.south, self.south, self.north]
        return ring_wkb(np.column_stack([x, y]))


@dataclass(frozen=True)
class Page:
    """One page. The first is the overview."""

    number: int
    title: str
    subtitle: str
    view: View
    rows: Rows
    close_up: View | None = None


def _groups(figures: Mapping[str, float]) -> Rows:
    """A census may have dozens of age bands, so the groups that were made for the plan come first."""
    names = [field.removeprefix("est_") for field in figures if field.startswith("est_")]
    names.sort(key=lambda name: bool(suggest_groups([name])))
    return [(group_name(name), number(figures[f"est_{name}"])) for name in names]


def figure_rows(figures: Mapping[str, float], last: Rows) -> Rows:
    """Those of an area's `figures` that are known, in words, and then the `last` rows. Groups that do not fit go."""
    first = []
    if (people := figures.get("pop_est")) is not None:
        first.append((tr("People"), tr("no estimate") if math.isnan(people) else number(people)))
    figures = {field: value for field, value in figures.items() if not math.isnan(value)}
    if figures.get("pop_high", math.nan) - figures.get("pop_low", math.nan) >= 1:
        interval = tr("{low:,.0f} to {high:,.0f}", low=figures["pop_low"], high=figures["pop_high"])
        first.append((tr("90% interval"), interval))
    if figures.get("pop_evenly", 0) >= 0.5:
        first.append((tr("Not placed in a building"), number(figures["pop_evenly"])))
    if 0 < figures.get("coverage", 1) < WHOLE:
        first.append((tr("Land with an estimate"), figure_of(figures["coverage"], ".0%")))
    if figures.get("km2", math.inf) < LEAST_KM2:
        figures["hectares"] = 100 * figures.pop("km2")
    are_blocks = figures.get("pop_est", 0) > LARGEST_HOUSEHOLD * figures.get("dwellings", 0)
    labels = {
        **({survey.BUILDINGS: (tr("Buildings found"), 0)} if survey.SIZE_SUM in figures else {}),
        "dwellings": (tr("Inhabited buildings") if are_blocks else tr("Dwellings"), 0),
        "supplies": (tr("Supplies"), 0),
        "team_days": (tr("Team-days"), 1),
        "km2": (tr("Land, km²"), 2),
        "hectares": (tr("Land, hectares"), 2),
    }
    rest = [(label, number(figures[field], places)) for field, (label, places) in labels.items() if field in figures]
    return [*first, *_groups(figures)[: MOST_ROWS - len(first) - len(rest) - len(last)], *rest, *last]


def _position_text(longitude: float, latitude: float) -> str:
    """As a phone's map takes it, in any language: latitude first, with points."""
    return f"{latitude:.5f}, {longitude:.5f}"


def figures_of(layer: PackLayer, index: int) -> dict[str, float]:
    """One feature's numbers, by field."""
    return {field: values[index] for field, values in layer.columns.items() if values.dtype.kind == "f"}


def _plot_words(role: object, stratum: object) -> str:
    """Tells a survey's team which spare can stand for which plot."""
    name = survey.stratum_in_words(str(stratum))
    return tr("Spare for: {stratum}", stratum=name) if role == survey.SPARE else tr("Stratum: {stratum}", stratum=name)


def _tallies() -> list[str]:
    """What a team that counts on paper writes on its plot's page."""
    return [
        tr("Households counted"),
        tr("People in them"),
        tr("Households refusing"),
        tr("Households absent"),
        tr("Empty dwellings"),
        tr("Team and date"),
    ]


def area_page(areas: PackLayer, index: int, number: int, plan_title: str, paper: Paper) -> Page:
    """The page of the area at this position, which has a shape."""
    shape = cast(ogr.Geometry, areas.shapes[index])
    name = areas.names[index]
    texts = [areas.columns[field][index] for field in ("zone", "places") if field in areas.columns]
    about = [text for text in texts if isinstance(text, str) and text != name and not is_only_a_number(text)]
    if "flag" in areas.columns and isinstance(flag := areas.columns["flag"][index], str):
        about.append(tr(flag))
    last = [(tr("Latitude, longitude"), _position_text(*areas.positions[:, index]))]
    if {survey.ROLE, survey.STRATUM} <= areas.columns.keys():
        about.append(_plot_words(areas.columns[survey.ROLE][index], areas.columns[survey.STRATUM][index]))
        last += [(label, TO_WRITE_ON) for label in _tallies()]
    return Page(
        number=number,
        title=name,
        subtitle=" · ".join(filter(None, dict.fromkeys([plan_title, *about]))),
        view=View.around([shape], paper),
        rows=figure_rows(figures_of(areas, index), last),
    )
