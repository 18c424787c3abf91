"""Tables as CSV and XLSX, in which text stays text."""

from __future__ import annotations

import csv
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from osgeo import ogr

from .summary import Columns

LONGEST_SHEET_NAME = 31  # Excel's limit


def inert(value: Any) -> Any:
    """A CSV cell that a spreadsheet will not run as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def _plain(value: Any) -> str | float | None:
    if isinstance(value, str):
        return str(value)
    return None if math.isnan(value) else round(float(value), 4)


def write_csv(path: Path, columns: Columns) -> None:
    """Write one table, with NaN as an empty cell."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to take it for UTF-8
        writer = csv.writer(file)
        writer.writerow(map(inert, columns))
        for row in zip(*columns.values()):
            writer.writerow(inert(_plain(value)) for value in row)


def write_xlsx(path: Path, sheets: Mapping[str, Columns]) -> None:
    """Write a workbook that opens on the last table, which is the main one."""
    book = ogr.GetDriverByName("XLSX").CreateDataSource(str(path))
    for title, columns in reversed(list(sheets.items())):
        sheet = book.CreateLayer(title[:LONGEST_SHEET_NAME], geom_type=ogr.wkbNone)
        for name, values in columns.items():
            sheet.CreateField(ogr.FieldDefn(name, ogr.OFTString if isinstance(values[0], str) else ogr.OFTReal))
        for row in zip(*columns.values()):
            feature = ogr.Feature(sheet.GetLayerDefn())
            for index, value in enumerate(map(_plain, row)):
                if value is not None:
                    feature.SetField(index, value)
            sheet.CreateFeature(feature)
    book.FlushCache()
