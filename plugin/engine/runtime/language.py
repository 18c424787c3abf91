"""Users' language. The catalogues in i18n/ are Qt's, and are read here so that the engine needs no Qt."""

from __future__ import annotations

import datetime
import re
import string
from numbers import Number
from typing import Any
from xml.etree import ElementTree  # nosec B405

from .version import ROOT

CATALOGUES = ROOT / "i18n"
ENGLISH = "en"
# In French and Spanish, 1,234 is a little more than one, and a space comes before the percent sign.
SPACE_AND_COMMA = str.maketrans({",": "\u202f", ".": ",", "%": "\u202f%"})
_catalogue: dict[str, str] = {}
_language = ENGLISH


def read_catalogue(language: str) -> dict[str, str]:
    """The XML is the plugin's own, so Bandit's warning about untrusted XML does not apply."""
    messages = ElementTree.parse(CATALOGUES / f"hearth_{language}.ts").iter("message")  # nosec B314
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def set_language(locale: str) -> None:
    """Before the rest of Hearth is imported, since some text is made then. A language with no catalogue is English."""
    global _language
    language = re.split(r"\W|_", locale.lower())[0]
    _catalogue.clear()
    _language = ENGLISH
    if (CATALOGUES / f"hearth_{language}.ts").is_file():
        _catalogue.update(read_catalogue(language))
        _language = language


def current_language() -> str:
    """The code, such as fr, of the language that Hearth speaks."""
    return _language


def figure_of(value: Any, spec: str) -> str:
    """`format(value, spec)`, with a number's separators as the user's language has them."""
    return (
        format(value, spec).translate(SPACE_AND_COMMA)
        if _catalogue and isinstance(value, Number)
        else format(value, spec)
    )


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return figure_of(value, format_spec)


def tr(text: str, /, **values: Any) -> str:
    """In the user's language, with the values filled in as `str.format` would."""
    text = _catalogue.get(text) or text
    return _Formatter().format(text, **values) if values else text


def stored(text: str) -> str:
    """Marks text that stays English in files and results, and is given to `tr` where it is shown."""
    return text


def date_of(day: datetime.date) -> str:
    """A date in the user's language, with its month in words."""
    months = tr("January, February, March, April, May, June, July, August, September, October, November, December")
    return tr("{day} {month} {year}", day=day.day, month=months.split(", ")[day.month - 1], year=day.year)
