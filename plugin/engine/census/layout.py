"""Keys that a table's layout hides: a code and name in one cell, or a parent written once for all its rows."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from .counts import is_number, text_of
from .words import is_by_age, is_code

CODE_AND_NAME = re.compile(r"(?P<code>[A-Z]{0,3}\d{2,}) (?:[-–:] )?(?P<name>[^\W\d_].*)")
FILLED = " (filled down)"


def _code_and_name(column: str, texts: Sequence[str]) -> dict[str, list[str]]:
    first = next((found for text in texts if (found := CODE_AND_NAME.fullmatch(text))), None)
    if first is None or is_by_age(first[0]):
        return {}
    cells = [CODE_AND_NAME.fullmatch(text) for text in texts]
    if 2 * sum(map(bool, cells)) <= sum(map(bool, texts)):
        return {}
    return {
        f"{column} (code)": [cell["code"] if cell else "" for cell in cells],
        f"{column} (name)": [cell["name"] if cell else text for cell, text in zip(cells, texts)],
    }


def _filled_down(column: str, texts: Sequence[str]) -> dict[str, list[str]]:
    """A merged cell's text is in the first row that it spans."""
    written = list(filter(None, texts))
    if not texts[0] or len(written) < 2 or 2 * len(written) > len(texts):
        return {}
    filled = [texts[0]]
    for text in texts[1:]:
        filled.append(text or filled[-1])
    return {column + FILLED: filled}


def hidden_keys(columns: Mapping[str, Sequence[object]]) -> dict[str, list[str]]:
    """More columns, which are tried as keys beside the ones that they are made from."""
    found: dict[str, list[str]] = {}
    for column, cells in columns.items():
        if cells and (is_code(column) or not is_number(text_of(cells[0]))):
            texts = [text_of(cell) for cell in cells]
            found.update(_code_and_name(column, texts))
            found.update(_filled_down(column, texts))
    return {name: texts for name, texts in found.items() if name not in columns}
