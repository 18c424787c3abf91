"""The XLSForm that teams fill in with KoBo or ODK: one submission for each dwelling."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

from osgeo import ogr

from ..geometry.geodesy import CELLS_PER_DEGREE, cell_size_m
from ..runtime.language import tr
from . import fields
from .fields import AGE_GROUPS, QUESTION_LABELS, STATUS_LABELS

LARGEST_HOUSEHOLD = 500  # a school or a barracks may be entered as one
GPS_ERROR_M = 15
OFF_PLOT = "off_plot"

Row = dict[str, str]


def draw_code(shapes: Sequence[bytes]) -> str:
    """A short name for these very plots. Its letter keeps a spreadsheet from taking it for a number."""
    return "D" + hashlib.sha256(b"".join(shapes)).hexdigest()[:6].upper()


def _answer(question: str) -> str:
    return "${" + question + "}"


def _status_is(*statuses: str) -> str:
    return " or ".join(f"{_answer(fields.STATUS)} = '{status}'" for status in statuses)


def _question(kind: str, name: str, **more: str) -> Row:
    return {"type": kind, "name": name, "label": tr(QUESTION_LABELS[name]), **more}


def _as_last_time(question: str) -> str:
    return _answer(f"last-saved#{question}")


def _position_rows(at_a_building: str) -> list[Row]:
    """The position, and a warning if it is beyond the box around the chosen plot."""

    def of_plot(column: str) -> str:
        return f"number(instance('{fields.PLOT}')/root/item[name = {_answer(fields.PLOT)}]/{column})"

    latitude, longitude = (f"number(selected-at({_answer(fields.LOCATION)}, {place}))" for place in (0, 1))
    north_south = f"abs({latitude} - {of_plot('lat')}) > {of_plot('half_height')}"
    east_west = f"abs(({longitude} - {of_plot('lon')} + 900) mod 360 - 180) > {of_plot('half_width')}"
    return [
        _question(
            "geopoint",
            fields.LOCATION,
            hint=tr("Stand at the door."),
            relevant=at_a_building,
            required="yes",
        ),
        {
            "type": "calculate",
            "name": OFF_PLOT,
            "calculation": f"if({north_south} or {east_west}, 1, 0)",
            "relevant": f"{_answer(fields.LOCATION)} != ''",
        },
        {
            "type": "note",
            "name": f"{OFF_PLOT}_note",
            "label": tr("You seem to be outside this plot. Check its number and your map."),
            "relevant": f"{_answer(OFF_PLOT)} = 1",
        },
    ]


def _people_rows() -> list[Row]:
    """The household's size, and then its members by sex and age, which must add up to it."""
    is_interviewed = _status_is(fields.INTERVIEWED)
    size = _question(
        "integer",
        fields.PEOPLE,
        hint=tr("Count babies too. If the household does not answer, ask a neighbour, or leave this blank."),
        relevant=_status_is(fields.INTERVIEWED, fields.REFUSED, fields.ABSENT),
        required=is_interviewed,
        constraint=f". >= 1 and . <= {LARGEST_HOUSEHOLD}",
        constraint_message=tr(
            "From 1 to {most}. If nobody lives here, it is an empty dwelling.", most=LARGEST_HOUSEHOLD
        ),
    )
    groups = [_question("integer", name, default="0", required="yes", constraint=". >= 0") for name in AGE_GROUPS]
    others = " + ".join(map(_answer, list(AGE_GROUPS)[:-1]))
    groups[-1].update(
        constraint=f". >= 0 and {others} + . = {_answer(fields.PEOPLE)}",
        constraint_message=tr("The groups must add up to the number of people."),
    )
    start = _question("begin_group", fields.AGES, relevant=is_interviewed, appearance="field-list")
    return [size, start, *groups, {"type": "end_group"}]


def _questions(code: str) -> list[Row]:
    at_a_building = _status_is(fields.INTERVIEWED, fields.REFUSED, fields.ABSENT, fields.EMPTY, fields.NOT_HOME)
    return [
        *({"type": stamp, "name": stamp} for stamp in ("start", "end", "today")),
        {"type": "calculate", "name": fields.DRAW, "calculation": f"'{code}'"},
        _question("text", fields.TEAM, default=_as_last_time(fields.TEAM), required="yes"),
        _question(
            f"select_one {fields.PLOT}",
            fields.PLOT,
            default=_as_last_time(fields.PLOT),
            appearance="minimal",
            required="yes",
        ),
        _question(
            f"select_one {fields.STATUS}",
            fields.STATUS,
            hint=tr("Fill in one form for each household whose door is inside the plot, on the map or not."),
            required="yes",
        ),
        *_position_rows(at_a_building),
        *_people_rows(),
        _question("text", fields.REMARKS, hint=tr("Write no names.")),
    ]


def _plot_choice(name: str, shape: bytes) -> Row:
    west, east, south, north = ogr.CreateGeometryFromWkb(shape).GetEnvelope()
    width_m, height_m = cell_size_m(-north * CELLS_PER_DEGREE)
    degrees = {
        "lon": (west + east) / 2,
        "lat": (south + north) / 2,
        "half_width": (east - west) / 2 + GPS_ERROR_M / width_m / CELLS_PER_DEGREE,
        "half_height": (north - south) / 2 + GPS_ERROR_M / height_m / CELLS_PER_DEGREE,
    }
    box = {column: f"{value:.6f}" for column, value in degrees.items()}
    return {"list_name": fields.PLOT, "name": name, "label": name, **box}


def _columns(rows: Sequence[Row]) -> dict[str, list[str]]:
    headings = dict.fromkeys(heading for row in rows for heading in row)
    return {heading: [row.get(heading, "") for row in rows] for heading in headings}


def form_sheets(names: Sequence[str], shapes: Sequence[bytes]) -> dict[str, dict[str, list[str]]]:
    """The workbook's sheets, in the user's language, for the plots with these names and outlines."""
    code = draw_code(shapes)
    settings = {
        "form_title": tr("Population survey {code}", code=code),
        "form_id": f"hearth_{code.lower()}",
        "version": "1",
        "instance_name": f"concat({_answer(fields.PLOT)}, ' ', {_answer(fields.TEAM)})",
    }
    choices = [{"list_name": fields.STATUS, "name": name, "label": tr(label)} for name, label in STATUS_LABELS.items()]
    choices += map(_plot_choice, names, shapes)
    return dict(zip(fields.FORM_SHEETS, map(_columns, ([settings], choices, _questions(code)))))
