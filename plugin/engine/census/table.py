"""Tables as they are delivered: text files and workbooks, read into sheets of named columns."""

from __future__ import annotations

import csv
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .counts import NumberFormat, is_blank, is_number, parse_counts, text_of
from .header import HEADER_SEARCH_ROWS, find_header
from .layout import hidden_keys
from .text import EXCEL_DELIMITER, WINDOWS_WESTERN, find_delimiter, open_text, undecodable
from .words import TOTAL, folded, scale_of, words_of

LARGEST_TABLE_MB = 200  # a table is held in memory whole
TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_DRIVERS = ("XLSX", "XLS", "ODS")
SAMPLE_ROWS = 200  # enough to tell what kind of values a column holds
THREE_DIGITS = re.compile(r"\d{3}")
FOOTNOTE = re.compile(r"\w+ ?:|[*#]")  # Source: INS, census, 2020
PLACEHOLDER_NAME = re.compile(r"Field\d+")

Columns = Mapping[str, Sequence[object]]


def find_column(columns: Mapping[str, object], name: str, table: str) -> str:
    """The column that a user means, whatever the case and accents that they typed."""
    if name in columns:
        return name
    for column in columns:
        if folded(text_of(column)) == folded(text_of(name)):
            return column
    raise CensusError(
        tr(
            "'{table}' has no column '{name}'. Choose one of {names}.",
            table=table,
            name=name,
            names=listing(list(columns), 20),
        )
    )


@dataclass(frozen=True, eq=False)
class Sheet:
    """Columns of cells: one table of a file, or the fields of a layer."""

    name: str
    columns: Columns
    row_numbers: Sequence[int] = ()  # in the file
    captions: Mapping[str, str] = field(default_factory=dict)  # where a header has more than one row
    title: str = ""  # with the footnotes
    usual_format: NumberFormat = NumberFormat.POINT
    is_windows_text: bool = False
    heading: str = ""  # the title alone

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def caption(self, column: str) -> str:
        """All that the header says about a column."""
        return self.captions.get(column, column)

    def row_name(self, row: int) -> str:
        """What to call a row that has no better name."""
        return tr("row {row_numbers}", row_numbers=self.row_numbers[row])

    def rows(self, chosen: Sequence[int | None]) -> Sheet:
        """These rows, in this order, with an empty row for each None."""
        columns = {
            name: [None if row is None else cells[row] for row in chosen] for name, cells in self.columns.items()
        }
        return replace(
            self, columns=columns, row_numbers=[0 if row is None else self.row_numbers[row] for row in chosen]
        )

    def sample(self, column: str) -> list[str]:
        """The texts of some of a column's cells that are not blank, from all along it."""
        cells = self.columns[column][:: len(self) // SAMPLE_ROWS + 1]
        return [text for text in map(text_of, cells) if not is_blank(text)]

    def is_numeric(self, column: str) -> bool:
        """Whether at least half of a column's values are numbers."""
        texts = self.sample(column)
        return bool(texts) and 2 * sum(map(is_number, texts)) >= len(texts)

    def counts(self, column: str, names: Sequence[str]) -> NDArray[np.float64]:
        """A column as counts, multiplied out if its header says that they are thousands."""
        scale = scale_of(self.caption(column))
        counts = parse_counts(self.columns[column], names, column, self.name, usual=self.usual_format, whole=scale == 1)
        return scale * counts


def _sheet(
    name: str,
    rows: Sequence[Sequence[object]],
    usual_format: NumberFormat = NumberFormat.POINT,
    is_windows_text: bool = False,
    is_delimited: bool = False,
) -> Sheet:
    header = find_header(rows)
    if header is None:
        return Sheet(name, {})
    numbered = enumerate(rows[header.body_start :], header.body_start + 1)
    body = {number: row for number, row in numbered if header.is_data(row)}
    named = {column: index for index, column in enumerate(header.names) if column}
    if is_delimited:
        _check_widths(name, body, max(named.values()) + 1)
    columns = {column: [row[at] if at < len(row) else None for row in body.values()] for column, at in named.items()}
    captions = {column: header.captions[at] for column, at in named.items()}
    footnotes = takewhile(lambda texts: len(texts) == 1, (list(filter(None, row)) for row in reversed(body.values())))
    title = ". ".join([header.title, *(text_of(texts[0]) for texts in footnotes)])
    with_keys: Columns = {**columns, **hidden_keys(columns)}
    return Sheet(name, with_keys, list(body), captions, title, usual_format, is_windows_text, header.title)


def _check_widths(name: str, body: Mapping[int, Sequence[object]], width: int) -> None:
    """A delimiter inside a value moves the rest of its row into the wrong columns."""
    usual_length = max(width, min((len(row) for row in body.values() if len(row) >= width), default=0))
    for number, row in body.items():
        if len(row) <= width:
            continue
        texts = [text_of(value) for value in row]
        # An empty last column hides the extra value, but not the extra length.
        splits_thousands = len(row) > usual_length and any(map(THREE_DIGITS.fullmatch, texts))
        is_footnote = FOOTNOTE.match(texts[0]) or not any(map(is_number, texts))
        if (any(texts[width:]) or splits_thousands) and not is_footnote:
            raise CensusError(
                tr(
                    "Row {number} of '{name}' has more values than the header has names. Put quotes around any "
                    "value with a comma in it.",
                    number=number,
                    name=name,
                )
            )


def _ends_in_mid_row(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the last row has fewer values than those just above it, and is no footnote or total."""
    *above, last = rows[-SAMPLE_ROWS:]
    widths = {len(row) for row in above[len(above) // 2 :]}
    is_remark = len(last) < 2 or FOOTNOTE.match(last[0]) or words_of(" ".join(last)) & TOTAL
    return not is_remark and len(widths) == 1 and len(last) < widths.pop()


def _text_sheet(path: Path) -> Sheet:
    with path.open("rb") as binary, open_text(binary, path.name) as text:
        lines = list(text)
    if lines and "\0" in lines[0]:  # a header has no padding, so this is UTF-16 that lacks its mark, or no text at all
        raise undecodable(path.name)
    lines = [line.replace("\0", " ") for line in lines]  # exports of fixed width pad with NUL, which csv refuses
    delimiter = find_delimiter(lines[:HEADER_SEARCH_ROWS])
    # An empty line after the last comes back as an empty row, unless a quote that was never closed swallows it.
    *rows, after_last = csv.reader([*lines, ""], delimiter=delimiter, skipinitialspace=True)
    if after_last or (rows and not lines[-1].endswith(("\n", "\r")) and _ends_in_mid_row(rows)):
        raise CensusError(
            tr(
                "'{name}' is cut short: its last row is unfinished, or a quote is never closed. Download or save it "
                "again.",
                name=path.name,
            )
        )
    if rows and EXCEL_DELIMITER.fullmatch(lines[0]):
        rows[0] = []
    # Spreadsheets separate with semicolons where the comma is the decimal mark.
    usual_format = NumberFormat.COMMA if delimiter == ";" else NumberFormat.POINT
    return _sheet(path.name, rows, usual_format, text.encoding == WINDOWS_WESTERN, is_delimited=True)


def _layer_sheet(layer: ogr.Layer, is_workbook: bool) -> Sheet:
    names = [definition.GetName() for definition in layer.schema]
    rows = [[feature.GetField(index) for index in range(len(names))] for feature in layer]
    if not is_workbook:
        columns = {name: [row[index] for row in rows] for index, name in enumerate(names)}
        return Sheet(layer.GetName(), columns, range(1, len(rows) + 1))
    if not all(map(PLACEHOLDER_NAME.fullmatch, names)):  # GDAL has taken the first row for the header all the same
        rows.insert(0, [None if PLACEHOLDER_NAME.fullmatch(name) else name for name in names])
    return _sheet(layer.GetName(), rows)


def _gdal_sheets(path: Path) -> list[Sheet]:
    settings = [f"OGR_{driver}_HEADERS" for driver in WORKBOOK_DRIVERS]
    before = [gdal.GetThreadLocalConfigOption(setting, None) for setting in settings]
    for setting in settings:
        gdal.SetThreadLocalConfigOption(setting, "DISABLE")  # GDAL would take a title for the header
    try:
        book = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        is_workbook = book.GetDriver().ShortName in WORKBOOK_DRIVERS
        return [_layer_sheet(book.GetLayerByIndex(index), is_workbook) for index in range(book.GetLayerCount())]
    finally:
        for setting, value in zip(settings, before):
            gdal.SetThreadLocalConfigOption(setting, value)


@lru_cache(maxsize=1)
def _read(path: Path, size: int, modified_ns: int) -> list[Sheet]:
    """The dock asks for a preview at each change, so the last file is kept while its size and date stay the same."""
    if size > LARGEST_TABLE_MB * 1e6:
        raise CensusError(
            tr(
                "'{path}' is over {largest_table_mb} MB. Keep only the rows and columns you need.",
                path=path.name,
                largest_table_mb=LARGEST_TABLE_MB,
            )
        )
    return [_text_sheet(path)] if path.suffix.lower() in TEXT_SUFFIXES else _gdal_sheets(path)


def read_sheets(path: Path) -> list[Sheet]:
    """The sheets of a file that have a header and rows under it."""
    try:
        status = path.stat()
        sheets = [sheet for sheet in _read(path, status.st_size, status.st_mtime_ns) if len(sheet)]
    except (OSError, RuntimeError, csv.Error) as error:
        raise CensusError(
            tr("Cannot read the table '{path}' ({error}). Save it as CSV (UTF-8) or XLSX.", path=path.name, error=error)
        ) from error
    if not sheets:
        raise CensusError(
            tr("'{path}' has no row of column names with rows of counts under it. Add what is missing.", path=path.name)
        )
    return sheets
