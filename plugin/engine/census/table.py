"""Tables as they are delivered: title rows, HXL tags, empty rows, several sheets."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from osgeo import gdal

from ..runtime.errors import CensusError
from ..runtime.language import tr

LARGEST_TABLE_MB = 200
HEADER_SEARCH_ROWS = 20
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


class Sheet(NamedTuple):
    name: str
    columns: dict[str, list[object]]
    row_numbers: list[int]


def _text(value: object) -> str:
    return "" if value is None else " ".join(str(value).split())


def _is_label(value: object) -> bool:
    return any(character.isalpha() for character in _text(value))


def _sheet(name: str, rows: Sequence[Sequence[object]]) -> Sheet:
    filled = [sum(bool(_text(value)) for value in row) for row in rows[:HEADER_SEARCH_ROWS]]
    # Titles fill a cell or two; the header is the first row about as full as the table itself.
    start = next(
        (i for i, count in enumerate(filled) if count > max(filled) * 0.6 and any(map(_is_label, rows[i]))), None
    )
    if start is None:
        return Sheet(name, {}, [])
    header, body = [_text(value) for value in rows[start]], {}
    for number, row in enumerate(rows[start + 1 :], start + 2):
        texts = [_text(value) for value in row]
        if texts != header and not all(text.startswith("#") for text in texts if text):
            if any(texts[len(header) :]):
                raise CensusError(
                    tr(
                        "Row {number} of '{name}' has more values than the header has names. Put quotes around any "
                        "value with a comma in it.",
                        number=number,
                        name=name,
                    )
                )
            body[number] = [*row, *[None] * (len(header) - len(row))]
    columns: dict[str, list[object]] = {}
    for index, label in enumerate(header):
        if label:
            columns[f"{label} ({index + 1})" if label in columns else label] = [row[index] for row in body.values()]
    return Sheet(name, columns, list(body))


def _text_rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines(keepends=True)

    def columns(delimiter: str) -> int:
        widths = sorted(len(row) for row in csv.reader(lines[:50], delimiter=delimiter) if row)
        labels = max((sum(map(_is_label, row)) for row in csv.reader(lines[:50], delimiter=delimiter)), default=0)
        return min(widths[len(widths) // 2], labels + 1) if widths else 0

    return list(csv.reader(lines, delimiter=max("\t;|,", key=columns), skipinitialspace=True))


def read_sheets(path: Path) -> list[Sheet]:
    try:
        if path.stat().st_size > LARGEST_TABLE_MB * 1e6:
            raise CensusError(
                tr(
                    "'{path}' is over {largest_table_mb} MB. Keep only the rows and columns you need.",
                    path=path.name,
                    largest_table_mb=LARGEST_TABLE_MB,
                )
            )
        if path.suffix.lower() in TEXT_SUFFIXES:
            return [_sheet(path.name, _text_rows(path))]
        # GDAL would take a title for the header.
        settings = ("OGR_XLSX_HEADERS", "OGR_ODS_HEADERS")
        for setting in settings:
            gdal.SetThreadLocalConfigOption(setting, "DISABLE")
        try:
            book = gdal.OpenEx(str(path), gdal.OF_VECTOR)
            is_workbook, sheets = book.GetDriver().ShortName in ("XLSX", "ODS"), []
            for layer in map(book.GetLayerByIndex, range(book.GetLayerCount())):
                names = [field.GetName() for field in layer.schema]
                rows = [[feature.GetField(index) for index in range(len(names))] for feature in layer]
                sheets.append(_sheet(layer.GetName(), rows if is_workbook else [names, *rows]))
            return sheets
        finally:
            for setting in settings:
                gdal.SetThreadLocalConfigOption(setting, None)
    except (OSError, RuntimeError, csv.Error) as error:
        raise CensusError(
            tr("Cannot read the table '{path}' ({error}). Save it as CSV (UTF-8) or XLSX.", path=path.name, error=error)
        ) from error
