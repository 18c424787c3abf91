"""The parts of a report as HTML. All text is escaped here."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from ..runtime.language import figure_of, stored, tr
from .words import group_name, is_age_band, off_by_percent

Rows = list[tuple[str, str]]
Columns = Mapping[str, Any]  # equally long sequences of text or numbers, with NaN for a blank

GROUP_PREFIX = "est_"  # on the columns of sex and age groups
WHICH_WAY = stored("Too many or too few")  # for spreadsheets; a page words the errors themselves
RELATIVE_ERRORS = (stored("Error, %"), stored("Median error, %"))
# A sheet may name its columns as a layer's fields, which scripts rely on. A page heads them with these.
FIELD_HEADINGS = {
    "name": stored("Name"),
    "pop_est": stored("People"),
    "pop_low": stored("Low"),
    "pop_high": stored("High"),
    "dwellings": stored("Dwellings"),
    "pop_evenly": stored("Not placed"),
    "coverage": stored("Share with an estimate"),
    "pop_beyond": stored("People beyond reach"),
    "beyond_pct": stored("Beyond reach, %"),
    "nearest": stored("Nearest facility"),
    "distance_m": stored("Distance, m"),
    "rank": stored("Rank"),
    "settlement": stored("Settlement"),
    "pop_added": stored("People added"),
    "reached": stored("People reached"),
    "reach_pct": stored("Reached, %"),
    "reach_m": stored("Reach, m"),
    "lon": stored("Longitude"),
    "lat": stored("Latitude"),
}
WHOLE_PEOPLE = ("People", "Low", "High", "Dwellings", "Not placed", "True", "Estimate")
DEGREES = ("Longitude", "Latitude")
DEGREE_DECIMALS = 5  # about a metre
# Sheets are English in files. On a page, these columns are translated, as they hold none of the user's words.
OWN_COLUMNS = {
    stored("Basis"),
    stored("Note"),
    stored("Not scored because"),
    stored("Likeliest cause"),
    stored("Of"),
    stored("Domain"),
    stored("Verdict"),
    stored("Kind"),
}
OWN_CELLS = {stored("Overall"), stored("(blank)"), stored("Everybody")}  # and these, among the user's own names


def number(value: float, decimals: int = 0, unit: str = "") -> str:
    """A figure in the user's language, or words for NaN."""
    if math.isnan(value):
        return tr("not defined")
    if unit == "%":
        return figure_of(value / 100, f",.{decimals}%")
    return figure_of(value, f",.{decimals}f") + unit


def tag(name: str, text: str, kind: str = "") -> str:
    """An element that holds plain text, of the class `kind`."""
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{escape(text)}</{name}>"


def rows_html(title: str, rows: Rows) -> str:
    """Labels beside their values."""
    cells = "".join(f"<tr><td>{escape(label)}&nbsp;&nbsp;</td>{tag('td', value)}</tr>" for label, value in rows)
    return f'{tag("h4", title)}<table class="rows">{cells}</table>'


def table_html(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table of text."""
    head = "".join(tag("th", heading) for heading in headings)
    body = "".join(f"<tr>{''.join(tag('td', text) for text in row)}</tr>" for row in rows)
    return f'<table class="sheet"><thead><tr>{head}</tr></thead>{body}</table>'


def _cells(name: str, values: Sequence[Any]) -> list[str]:
    if name in RELATIVE_ERRORS:
        return [tag("td", off_by_percent(value), "n") for value in values]
    sizes = [abs(value) for value in values if not isinstance(value, str) and not math.isnan(value)]
    decimals = 0 if all(size % 1 == 0 for size in sizes) or max(sizes) >= 100 else 2
    if FIELD_HEADINGS.get(name, name) in DEGREES:
        decimals = DEGREE_DECIMALS
    elif name.startswith(("pop_", GROUP_PREFIX)) or name in WHOLE_PEOPLE:
        decimals = 0

    def cell(value: Any) -> str:
        if isinstance(value, str):
            return tag(
                "td",
                tr(value)
                if name in OWN_COLUMNS or value in OWN_CELLS
                else group_name(value)
                if name == "Group"
                else value,
            )
        return tag("td", "" if math.isnan(value) else number(value, decimals), "n")

    return list(map(cell, values))


def _heading(name: str, values: Sequence[Any]) -> str:
    text = (
        group_name(name.removeprefix(GROUP_PREFIX))
        if name.startswith(GROUP_PREFIX)
        else tr(FIELD_HEADINGS.get(name, name))
    )
    return tag("th", text, "text" if len(values) and isinstance(values[0], str) else "")


def sheet_html(title: str, columns: Columns) -> str:
    """A spreadsheet's table in the user's language, less empty columns of text, and bands of age, which are many."""
    shown = {
        name: values
        for name, values in columns.items()
        if name != WHICH_WAY
        and not is_age_band(name.removeprefix(GROUP_PREFIX))
        and not all(isinstance(value, str) and not value for value in values)
    }
    head = "".join(_heading(name, values) for name, values in shown.items())
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in zip(*map(_cells, shown, shown.values())))
    return f'{tag("h2", tr(title))}<table class="sheet figured"><thead><tr>{head}</tr></thead>{body}</table>'
