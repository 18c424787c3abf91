"""Where a table's header lies among titles, group names, units and tags."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .counts import FOOTNOTE_MARK, is_blank, is_number, text_of

HEADER_SEARCH_ROWS = 50  # chosen to pass the longest preambles of statistics offices' exports
YEAR = re.compile(r"(?:19|20)\d\d")

Row = Sequence[str]


@dataclass(frozen=True)
class Header:
    """The rows above a table's data. `names` and `captions` have one entry a column, empty if it has no header."""

    labels: list[str]  # the main row, as written
    names: list[str]  # what users call each column: its label, made unique
    captions: list[str]  # all that is written over each column, with its group's name and its unit
    title: str
    body_start: int

    def is_data(self, row: Sequence[object]) -> bool:
        """False for empty rows, HXL tags, comments, and the header repeated on each page."""
        texts = [text_of(value) for value in row]
        return not _is_remark(texts) and texts[: len(self.labels)] != self.labels


def _is_remark(row: Row) -> bool:
    return all(text.startswith(("#", "```")) for text in row if text)


def _is_figure(text: str) -> bool:
    """A number that cannot be a header, as a year can. Nor is `000`, a unit."""
    return is_number(text) and not YEAR.fullmatch(FOOTNOTE_MARK.sub("", text)) and text != "000"


def _filled(row: Row) -> list[str]:
    return [text for text in row if not is_blank(text)]


def _is_property(row: Row) -> bool:
    """A line of an export's details, such as `Source:, INS` or `# Made on 4 May, 2020`."""
    return any(text.endswith(":") or text.startswith("# ") for text in _filled(row)[:1])


def _main_row(rows: Sequence[Row]) -> int | None:
    """The row with the most different labels, above the first full row with figures."""
    widths = Counter(len(_filled(row)) for row in rows if any(map(_is_figure, row)))
    usual_width = max(widths, key=lambda width: (widths[width], width), default=0)
    merits: dict[int, tuple[bool, int, int, bool]] = {}
    for index, row in enumerate(rows):
        filled = _filled(row)
        if _is_remark(row) or not filled:
            continue
        is_property = _is_property(row)
        figures = sum(map(_is_figure, filled))
        labels = sum(not is_number(text) for text in filled)
        is_headed = any(width >= len(filled) - 1 and named > 1 for _, width, named, _ in merits.values())
        if figures and not is_property and (len(filled) >= usual_width or is_headed):
            break
        after_gap = index > 0 and not _filled(rows[index - 1])
        merits[index] = (not is_property, len(set(filled)), labels, after_gap and len(filled) <= 2)
    return max(merits, key=merits.__getitem__, default=None)


def _caption(rows: Sequence[Row], column: int) -> str:
    """The header's texts over a column, from the top. A merged cell's text is in the first column that it spans."""
    parts = []
    for level, row in enumerate(rows):
        has_more_below = any(lower[column] for lower in rows[level + 1 :])
        spanning = _filled(row[: column + 1])[-1:]
        parts += spanning if has_more_below else _filled([row[column]])
    return " ".join(dict.fromkeys(parts))


def _continues_header(row: Row, main: Row) -> bool:
    """Sub-headings and units have no figure, and nothing over the first column, where a name or code would be."""
    first = next(index for index, text in enumerate(main) if text)
    return bool(_filled(row)) and not row[first] and not any(map(_is_figure, row)) and not _is_remark(row)


def _unique_names(labels: Row, captions: Row) -> list[str]:
    repeats = Counter(labels)
    names: list[str] = []
    for number, (label, caption) in enumerate(zip(labels, captions), 1):
        name = label if label and repeats[label] == 1 else caption
        names.append(f"{name} ({number})" if name and name in names else name)
    return names


def find_header(first_rows: Sequence[Sequence[object]]) -> Header | None:
    """The header among a table's first rows, or None if it has none."""
    first_rows = first_rows[:HEADER_SEARCH_ROWS]
    width = max(map(len, first_rows), default=0)
    rows = [[*map(text_of, row), *[""] * (width - len(row))] for row in first_rows]
    main = _main_row(rows)
    if main is None:
        return None
    has_groups = main > 0 and any(rows[main - 1][1:]) and not _is_property(rows[main - 1])
    top = main - 1 if has_groups else main
    end = main + 1
    while end < len(rows) and _continues_header(rows[end], rows[main]):
        end += 1
    captions = [_caption(rows[top:end], column) for column in range(width)]
    lowest = [next((row[column] for row in reversed(rows[main:end]) if row[column]), "") for column in range(width)]
    own = [label if label == last else "" for label, last in zip(rows[main], lowest)]
    title = ". ".join(" ".join(_filled(row)) for row in rows[:top] if _filled(row))
    return Header([text_of(value) for value in first_rows[main]], _unique_names(own, captions), captions, title, end)
