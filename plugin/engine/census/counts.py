"""Numbers as tables really hold them. A column has one format, which all its cells decide together."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from enum import Enum
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError
from ..runtime.language import tr

BLANKS = {"", "-", "–", "—", "..", "...", "…", ":", "null", "<null>", "none", "nan"}
BLANKS |= {"na", "n/a", "#n/a", "n.a.", "nd", "n/d", "n.d.", "s/d"}
# 950 (1), 950 [a], 950* or 950¹. Later letters could be units, as k and m are; p and r are provisional and revised.
FOOTNOTE_MARK = re.compile(r"(?<=\d) ?(?:[(\[](?:\d\d?|[a-epr]|\*+)[)\]]|[*†‡]+|[⁰¹²³⁴-⁹]+)$")
# One rounded number in ten drops its last digit, so three that all keep three digits are unlikely to be decimals.
FEWEST_TO_SHOW_THOUSANDS = 3


def text_of(value: object) -> str:
    """A cell with its padding removed and each run of spaces, of any kind, made one."""
    return "" if value is None else " ".join(str(value).replace("\0", " ").split())


def is_blank(text: str) -> bool:
    """Whether a cell's text is one of the ways of saying that there is no value."""
    return text.lower() in BLANKS


class NumberFormat(Enum):
    """Named for the decimal mark. The other mark, a space or an apostrophe may group the thousands."""

    POINT = (".", ",")
    COMMA = (",", ".")

    def __init__(self, decimal: str, thousands: str) -> None:
        self._plain = str.maketrans({decimal: ".", "−": "-", **dict.fromkeys(f"{thousands} '’")})
        in_threes = rf"(?!0)\d{{1,3}}(?:[{thousands} '’]\d{{3}})+"
        in_lakhs = rf"(?!0)\d\d?(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
        rest = rf"(?:[{decimal}]\d*)?(?:[eE][+-]?\d+)?"
        self._grouped = re.compile(rf"[+−-]?(?:\d+|{in_threes}|{in_lakhs}|(?=[{decimal}]\d)){rest}")
        self._ungrouped = re.compile(rf"[+−-]?(?:\d+|(?=[{decimal}]\d)){rest}")

    def read(self, text: str, grouped: bool = True) -> float | None:
        """The number, NaN for a blank, or None if the text is no number in this format."""
        if is_blank(text):
            return math.nan
        text = FOOTNOTE_MARK.sub("", text)
        pattern = self._grouped if grouped else self._ungrouped
        return float(text.translate(self._plain)) if pattern.fullmatch(text) else None


def is_number(text: str) -> bool:
    """Whether the text is a number in either format."""
    return not is_blank(text) and any(style.read(text) is not None for style in NumberFormat)


def _bad_cell(layer: str, field: str, name: str, value: object, error: str) -> CensusError:
    return CensusError(
        tr(
            "In '{layer}', field '{field}' of '{names}' holds '{value}', which {error}. Write a plain number "
            "there, or leave it empty if it is unknown.",
            layer=layer,
            field=field,
            names=name,
            value=value,
            error=error,
        )
    )


def _marks_thousands(marked: Sequence[str], others: NDArray[np.float64], usual: NumberFormat) -> bool:
    """Whether cells such as 1.200 are thousands, where no cell of the column rules out decimals.

    Decimals are written either to a fixed length (1.200 and 950.000) or as short as can be (1.2 and 950).
    """
    has_bare = ((others > 0) & (others < 1000)).any()
    has_unmarked_thousands = (others >= 1000).any()
    keeps_zeros = any(text.endswith("0") for text in marked) or len(marked) >= FEWEST_TO_SHOW_THOUSANDS
    if has_bare and keeps_zeros and not has_unmarked_thousands:
        return True
    if usual is NumberFormat.COMMA:
        return not has_unmarked_thousands and all("." in text for text in marked)
    return all("," in text for text in marked)


def parse_numbers(
    values: Sequence[object],
    names: Sequence[str],
    field: str,
    layer: str,
    *,
    grouped: bool = True,
    usual: NumberFormat = NumberFormat.POINT,
    whole: bool = True,
) -> NDArray[np.float64]:
    """A column's numbers, with NaN for blanks. `names` says what to call each cell in a message.

    Without `grouped`, no mark can mean thousands. Where every cell could be read both ways, `usual`, the format that
    the file leads one to expect, helps to decide. It decides alone if the numbers need not be `whole`.
    """
    texts = [text_of(value) for value in values]

    def read_as(style: NumberFormat) -> list[float | None]:
        cells = zip(values, texts)
        return [float(value) if isinstance(value, Real) else style.read(text, grouped) for value, text in cells]

    by_point = read_as(NumberFormat.POINT)
    by_comma = read_as(NumberFormat.COMMA)
    for name, text, *numbers in zip(names, texts, by_point, by_comma):
        if numbers == [None, None]:
            raise _bad_cell(layer, field, name, text, tr("is not a number"))
    fitting = [np.array(numbers, float) for numbers in (by_point, by_comma) if None not in numbers]
    if not fitting:
        if not grouped:  # then a mark is a decimal mark, whichever it is
            return np.array([comma if point is None else point for point, comma in zip(by_point, by_comma)], float)
        first, second = by_point.index(None), by_comma.index(None)
        error = tr("is not written like '{other}' of '{name}'", other=texts[second], name=names[second])
        raise _bad_cell(layer, field, names[first], texts[first], error)
    as_thousands = np.where(np.abs(fitting[0]) > np.abs(fitting[-1]), fitting[0], fitting[-1])
    doubtful = np.flatnonzero((fitting[0] != fitting[-1]) & ~np.isnan(as_thousands))
    if len(doubtful) and not whole:
        return np.array(by_point if usual is NumberFormat.POINT else by_comma, float)
    if len(doubtful):
        marked = [texts[index] for index in doubtful]
        if not _marks_thousands(marked, np.delete(as_thousands, doubtful), usual):
            number = as_thousands[doubtful[0]]
            error = tr("could mean {text} or about {other_text:.0f}", text=f"{number:.0f}", other_text=number / 1000)
            raise _bad_cell(layer, field, names[doubtful[0]], marked[0], error)
    return as_thousands


def parse_counts(
    values: Sequence[object],
    names: Sequence[str],
    field: str,
    layer: str,
    *,
    usual: NumberFormat = NumberFormat.POINT,
    whole: bool = True,
) -> NDArray[np.float64]:
    """A column of counts, which cannot be negative or infinite."""
    counts = parse_numbers(values, names, field, layer, usual=usual, whole=whole)
    impossible = np.flatnonzero((counts < 0) | np.isinf(counts))
    if len(impossible):
        raise _bad_cell(layer, field, names[impossible[0]], values[impossible[0]], tr("cannot be a count"))
    return counts


def parse_rates(values: Sequence[object], names: Sequence[str], field: str, layer: str) -> NDArray[np.float64]:
    """A column of percentages, which may be negative and have no thousands."""
    return parse_numbers([text_of(value).strip(" %") for value in values], names, field, layer, grouped=False)
