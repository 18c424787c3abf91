"""A result in plain words. The log and the dock show the short part; the report adds figures and long tables."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from string import Template
from typing import Callable

from ..runtime.language import current_language, date_of, tr
from ..runtime.version import ROOT, release
from .markup import Columns, Rows, number, rows_html, sheet_html, table_html, tag

__all__ = ["Article", "Columns", "Rows", "Summary", "columns_of", "number"]


def columns_of(rows: Sequence[Mapping[str, object]]) -> Columns:
    """Rows that share their keys, turned into columns."""
    return {name: [row[name] for row in rows] for name in rows[0]} if rows else {}


@dataclass(frozen=True)
class Article:
    """What makes a summary fit to send to someone who was not there. All is plain text."""

    title: str
    byline: str
    method: str
    limits: list[str]
    sources: list[tuple[str, str, str, str]]  # each one's use, name, credit and licence
    citation: str
    idle_settings: frozenset[str] = frozenset()  # the labels of those that had no bearing on the result


def _figures_html(figures: Sequence[Callable[[], str]]) -> str:
    return f'<div class="figures">{"".join(draw() for draw in figures)}</div>'


@dataclass
class Summary:
    """What an algorithm has to say, ready to be shown as text, as HTML or as a whole page."""

    headline: str
    tables: dict[str, Rows] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    figures: list[Callable[[], str]] = field(default_factory=list)  # drawn only if a report is asked for
    sheets: dict[str, Columns] = field(default_factory=dict)  # the last is the main one
    verdict: Rows = field(default_factory=list)  # questions and their answers, which come before all statistics
    article: Article | None = None  # with one, the first table and the first figure go on the report's front page

    def lines(self) -> list[str]:
        """The short part as plain text, for the log."""
        lines = [self.headline, *(f"{question} {answer}" for question, answer in self.verdict)]
        for title, rows in self.tables.items():
            lines += [title, *("  " + tr("{label}: {value}", label=label, value=value) for label, value in rows)]
        return lines + self.notes

    def _opening(self) -> str:
        answers = (f"<p>{tag('b', question)} {escape(answer)}</p>" for question, answer in self.verdict)
        return tag("h3", self.headline) + "".join(answers)

    def html(self) -> str:
        """The short part as HTML, for the dock."""
        tables = "".join(rows_html(title, rows) for title, rows in self.tables.items())
        notes = "".join(tag("p", note) for note in self.notes)
        return self._opening() + (f"{notes}<hr>{tables}" if self.verdict else tables + notes)

    def _article_parts(self, article: Article) -> list[str]:
        """The answer and its map, then how far to trust it, and only then the statistics."""
        key_figures, *statistics = (rows_html(title, rows) for title, rows in self.tables.items())
        limits = "".join(tag("li", limit) for limit in [*article.limits, *self.notes])
        parts = [
            tag("h1", article.title),
            tag("p", article.byline, "byline"),
            f'<div class="verdict">{self._opening()}</div>',
            _figures_html(self.figures[:1]),
            key_figures,
            tag("h2", tr("Method")) + tag("p", article.method),
            tag("h2", tr("Limits")) + f"<ul>{limits}</ul>",
        ]
        if article.sources:
            headings = (tr("Used as"), tr("Source"), tr("Credit"), tr("Licence"))
            parts.append(tag("h2", tr("Sources")) + table_html(headings, article.sources))
        parts.append(tag("h2", tr("How to cite")) + tag("p", article.citation))
        if statistics:
            parts += [tag("h2", tr("Checks and statistics")), _figures_html(self.figures[1:]), *statistics]
        return parts

    def page(self, title: str, inputs: Rows) -> str:
        """The whole report as one self-contained web page. An article has a title of its own."""
        if self.article:
            title = self.article.title
            parts = self._article_parts(self.article)
            inputs = [(label, value) for label, value in inputs if label not in self.article.idle_settings]
        else:
            today = tag("p", date_of(datetime.date.today()), "byline")
            parts = [tag("h1", title), today, self.html(), _figures_html(self.figures)]
        parts.append(rows_html(tr("Inputs and settings"), [("Hearth", release()), *inputs]))
        parts += [sheet_html(name, columns) for name, columns in self.sheets.items()]
        template = Template((ROOT / "resources" / "report.html").read_text(encoding="utf-8"))
        return template.substitute(language=current_language(), title=escape(title), body="\n".join(parts))
