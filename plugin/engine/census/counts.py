"""Counts of people as tables really hold them."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np

from ..runtime.errors import CensusError
from ..runtime.language import tr

BLANKS = {"", "-", "–", "null", "<null>", "na", "n/a", "#n/a", "nan", "none"}
GROUPED = re.compile(r"[1-9]\d{0,2}(?:[, '’]\d{3})+(?:\.\d+)?|[1-9]\d?(?:,\d\d)+,\d{3}")
GROUPED_DECIMAL_COMMA = re.compile(r"[1-9]\d{0,2}(?:(?:[. ]\d{3})+,\d+|(?:\.\d{3}){2,})|\d+,(?:\d{1,2}|\d{4,})")
AMBIGUOUS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def parse_count(value: object) -> float:
    """A count, or NaN for a blank. A comma or space before exactly three digits marks thousands."""
    if value is None:
        return math.nan
    if not isinstance(value, (int, float)):
        text = " ".join(str(value).split())
        if text.lower() in BLANKS:
            return math.nan
        if AMBIGUOUS.fullmatch(text):
            raise ValueError(
                tr("could mean {text} or about {other_text:.0f}", text=text.replace(".", ""), other_text=float(text))
            )
        if GROUPED.fullmatch(text):
            text = re.sub("[, '’]", "", text)
        elif GROUPED_DECIMAL_COMMA.fullmatch(text):
            text = re.sub("[. ]", "", text).replace(",", ".")
        try:
            value = float(text)
        except ValueError:
            raise ValueError(tr("is not a number")) from None
    if value < 0 or math.isinf(value):
        raise ValueError(tr("cannot be a count"))
    return float(value)


def parse_rate(value: object) -> float:
    """A percentage, which may be negative and has no thousands."""
    text = str(value).strip(" %").replace(",", ".").replace("−", "-")
    try:
        return math.nan if text.lower() in BLANKS else float(text)
    except ValueError:
        raise ValueError(tr("is not a number")) from None


def parse_counts(
    values: Sequence[object], names: Sequence[str], field: str, layer: str, are_rates: bool = False
) -> np.ndarray:
    counts = np.empty(len(values))
    for index, value in enumerate(values):
        try:
            counts[index] = parse_rate(value) if are_rates else parse_count(value)
        except ValueError as error:
            raise CensusError(
                tr(
                    "In '{layer}', field '{field}' of '{names}' holds '{value}', which {error}. Write a plain number "
                    "there, or leave it empty if it is unknown.",
                    layer=layer,
                    field=field,
                    names=names[index],
                    value=value,
                    error=error,
                )
            ) from error
    return counts
