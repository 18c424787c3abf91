"""A result in plain words. The log and the dock show the short part; the report adds figures and long tables."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, Callable

from ..runtime.language import figure_of, tr
from ..runtime.version import ROOT, release

# Columns that hold Hearth's words and none of users', so that their cells are translated.
OWN_WORDS = {tr("Basis"), tr("Note"), tr("Not scored because"), tr("Of"), tr("Domain"), tr("Verdict")}
Rows = list[tuple[str, str]]
Columns = Mapping[str, Any]  # equally long sequences of text or numbers, with NaN for a blank


def number(value: float, decimals: int = 0, unit: str = "") -> str:
    """A figure in the user's language, or words for NaN."""
    return tr("not defined") if math.isnan(value) else figure_of(value, f",.{decimals}f") + unit


def columns_of(rows: Sequence[Mapping[str, object]]) -> Columns:
    """Rows that share their keys, turned into columns."""
    return {name: [row[name] for row in rows] for name in rows[0]} if rows else {}


def _cell(value: Any, decimals: int) -> str:
    if isinstance(value, str):
        return f"<td>{escape(value)}</td>"
    return f'<td class="n">{"" if math.isnan(value) else number(value, decimals)}</td>'


def _sheet_html(title: str, columns: Columns) -> str:
    def decimals(values: Iterable[Any]) -> int:
        numbers = [abs(value) for value in values if not isinstance(value, str) and not math.isnan(value)]
        return 0 if all(value == int(value) for value in numbers) or max(numbers) >= 100 else 2

    places = [decimals(values) for values in columns.values()]
    head = "".join(f"<th>{escape(tr(name))}</th>" for name in columns)
    shown = [list(map(tr, values)) if name in OWN_WORDS else values for name, values in columns.items()]
    body = "".join(f"<tr>{''.join(map(_cell, row, places))}</tr>" for row in zip(*shown))
    return f'<h2>{escape(tr(title))}</h2><table class="sheet"><thead><tr>{head}</tr></thead>{body}</table>'


def _rows_html(title: str, rows: Rows) -> str:
    cells = "".join(f"<tr><td>{escape(label)}&nbsp;&nbsp;</td><td>{escape(value)}</td></tr>" for label, value in rows)
    return f"<h4>{escape(title)}</h4><table>{cells}</table>"


@dataclass
class Summary:
    """What an algorithm has to say, ready to be shown as text, as HTML or as a whole page."""

    headline: str
    tables: dict[str, Rows] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    figures: list[Callable[[], str]] = field(default_factory=list)  # drawn only if a report is asked for
    sheets: dict[str, Columns] = field(default_factory=dict)  # the last is the main one

    def lines(self) -> list[str]:
        """The short part as plain text, for the log."""
        lines = [self.headline]
        for title, rows in self.tables.items():
            lines += [title, *(f"  {label}: {value}" for label, value in rows)]
        return lines + self.notes

    def html(self) -> str:
        """The short part as HTML, for the dock."""
        tables = (_rows_html(title, rows) for title, rows in self.tables.items())
        notes = (f"<p>{escape(note)}</p>" for note in self.notes)
        return "".join([f"<h3>{escape(self.headline)}</h3>", *tables, *notes])

    def page(self, title: str, inputs: Rows) -> str:
        """The whole report as one self-contained web page."""
        parts = [
            f"<h1>{escape(title)}</h1>",
            self.html(),
            '<div class="figures">',
            *(draw() for draw in self.figures),
            "</div>",
        ]
        parts.append(_rows_html(tr("Inputs and settings"), [("Hearth", release()), *inputs]))
        parts += [_sheet_html(name, columns) for name, columns in self.sheets.items()]
        template = (ROOT / "resources" / "report.html").read_text(encoding="utf-8")
        return template.replace("{body}", "\n".join(parts))
