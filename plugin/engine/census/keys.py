"""The columns that can tell zones apart, alone or in pairs, and their values as they are compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property

from .counts import text_of
from .table import Sheet, find_column
from .words import EXTENT, FEMALE, HOUSEHOLDS, MALE, PEOPLE, RATIO, TOTAL, folded, is_by_age, is_code, words_of

JOINER = " + "  # between the two columns of a key
WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:\.0+)?")
EXPONENT = re.compile(r"\d(?:[.,]\d+)?e\+\d\d?")  # as spreadsheets show long codes
SEPARATORS = re.compile(r"(?<!\d) | (?!\d)")
PAIR_MARK = "|"
MEASURES = PEOPLE | TOTAL | RATIO | EXTENT | HOUSEHOLDS | FEMALE | MALE

Key = tuple[str, ...]  # one column, or a parent's and a child's


def code_of(value: object) -> str:
    """A code or name without what people and spreadsheets change: case, accents, punctuation and leading zeros."""
    text = folded(text_of(value))
    if EXPONENT.fullmatch(text):
        text = f"{Decimal(text.replace(',', '.')):f}"
    if number := WHOLE_NUMBER.fullmatch(text):
        return number[1]
    if not text.isalnum():
        spaced = "".join(" " if unicodedata.category(letter)[0] in "PSZC" else letter for letter in text)
        text = SEPARATORS.sub("", text_of(spaced))  # 1.11 and 11.1 stay different
    number = WHOLE_NUMBER.fullmatch(text)
    return number[1] if number else text


def key_text(key: Key) -> str:
    """A key as users write it."""
    return JOINER.join(key)


class Side:
    """The zones' fields or a sheet's columns, seen as possible keys."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._codes: dict[str, list[str]] = {}
        self._distinct: dict[str, set[str]] = {}

    def named_key(self, text: str) -> Key:
        """The key that a user has written."""
        is_pair = "+" in text and folded(text_of(text)) not in map(folded, self.sheet.columns)
        parts = text.split("+", 1) if is_pair else [text]
        return tuple(find_column(self.sheet.columns, part, self.sheet.name) for part in parts)

    def codes(self, column: str) -> list[str]:
        """A column's values as they are compared; empty where it has none."""
        if column not in self._codes:
            texts = ["" if cell is None else str(cell) for cell in self.sheet.columns[column]]
            codes = {text: code_of(text) for text in set(texts)}
            self._codes[column] = [codes[text] for text in texts]
        return self._codes[column]

    def distinct(self, column: str) -> set[str]:
        """The different codes of a column."""
        if column not in self._distinct:
            self._distinct[column] = set(self.codes(column)) - {""}
        return self._distinct[column]

    def paired(self, key: Key) -> list[str]:
        """Each row's code under a key, with its parts kept apart."""
        return [PAIR_MARK.join(parts) if all(parts) else "" for parts in zip(*map(self.codes, key))]

    def run_together(self, key: Key, width: int) -> list[str]:
        """A pair written as one code, the child filled with zeros to a width: 77 and 4 make 77004."""
        parents, children = map(self.codes, key)
        return [parent + child.zfill(width) if parent and child else "" for parent, child in zip(parents, children)]

    def written(self, key: Key, row: int) -> str:
        """A row's key as the file has it."""
        return " ".join(filter(None, (text_of(self.sheet.columns[column][row]) for column in key)))

    @cached_property
    def labels(self) -> list[str]:
        """The columns that could be codes or names: all but the measurements."""
        return [column for column in self.sheet.columns if self.sheet.sample(column) and not self._measures(column)]

    def _measures(self, column: str) -> bool:
        if is_code(column) or not self.sheet.is_numeric(column):
            return False
        words = words_of(column)
        is_identifier = "id" in words
        return not is_identifier and (bool(words & MEASURES) or is_by_age(column))

    @cached_property
    def name_columns(self) -> list[str]:
        """The columns of words, as opposed to codes."""
        return [column for column in self.labels if _are_words(self.sheet.sample(column))]

    def repeats(self, column: str) -> bool:
        """Whether some value stands in several rows, as a province's does."""
        return len(self.distinct(column)) < sum(map(bool, self.codes(column)))

    def counts_from_one(self, column: str) -> bool:
        """Whether a column is small whole numbers, which match any other such column by chance."""
        numbers = [int(code) for code in self.distinct(column) if code.isdecimal()]
        return 2 * len(numbers) > len(self.distinct(column)) and 2 * len(numbers) >= max(numbers)


def _are_words(texts: Sequence[str]) -> bool:
    """A name may hold a number, as `Ward 3` does, but a code has no space before its digits."""
    named = [text for text in texts if any(map(str.isalpha, text.split())) or not any(map(str.isdigit, text))]
    return 2 * len(named) > len(texts)
