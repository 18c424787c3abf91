"""Footprints as text, plain or gzipped: tables such as Google's, and GeoJSON lines such as Microsoft's."""

from __future__ import annotations

import csv
import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from ...census.header import find_header
from ...census.text import find_delimiter, open_text
from ...geometry.geodesy import WGS84
from ...runtime.errors import ZoneError
from ...runtime.gdal_scope import quietly
from ...runtime.language import tr
from ...runtime.progress import Progress, silent
from .shapes import from_geojson
from .source import BATCH, PROGRESS_EVERY, Records, Source

GZIP_SIGNATURE = b"\x1f\x8b"
HEAD_BYTES = 1 << 20
HEAD_LINES = 50
PLUS_CODE = "full_plus_code"  # Google's last column, whose values all have one length
# Google's `no_header` files, by their number of columns.
GOOGLE_COLUMNS = {
    5: ["latitude", "longitude", "area_in_meters", "confidence", PLUS_CODE],
    6: ["latitude", "longitude", "area_in_meters", "confidence", "geometry", PLUS_CODE],
}
POSITION = re.compile(r"\d.*\d")  # the least that a row of data holds
SPREADSHEET_ROWS = 1 << 20  # where Excel and LibreOffice cut a longer file off

Row = TypeVar("Row")


class _Lines:
    """A file's lines, to be read once, and how they ended."""

    def __init__(self, text: Iterable[str], file: Any, size: int, progress: Progress) -> None:
        self._text = text
        self._file = file
        self._size = size
        self._progress = progress
        self.are_spent = False  # whether a line was asked for after the last
        self.unfinished = ""  # then, the last one if it has no line break

    def __iter__(self) -> Iterator[str]:
        line = ""
        for number, line in enumerate(self._text):
            if not number % PROGRESS_EVERY:
                self._progress(min(self._file.tell() / self._size, 1))
            yield line
        self.are_spent = True
        self.unfinished = "" if line.endswith(("\n", "\r")) else line.strip()


def _cut_short(name: str) -> ZoneError:
    return ZoneError(
        tr(
            "'{name}' ends in the middle of a row, so it was cut short. Copy or download it again. If you typed it "
            "yourself, finish its last row and close every quotation mark.",
            name=name,
        )
    )


@contextmanager
def _lines(path: Path, progress: Progress = silent) -> Iterator[_Lines]:
    """Some browsers unpack a download and keep its name, so the file's first bytes say whether it is gzipped."""
    try:
        with path.open("rb") as file:
            unpacked: Any = gzip.open(file) if file.peek(2).startswith(GZIP_SIGNATURE) else file  # noqa: SIM115
            with open_text(unpacked, path.name, HEAD_BYTES) as text:
                yield _Lines(text, file, max(path.stat().st_size, 1), progress)
    except (OSError, EOFError, zlib.error, csv.Error) as error:
        raise ZoneError(
            tr("'{name}' is damaged or cut short ({error}). Copy or download it again.", name=path.name, error=error)
        ) from error


def _batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    while batch := list(islice(rows, BATCH)):
        yield batch


def _google_columns(row: Sequence[str]) -> list[str] | None:
    """The names for a row of Google's, which has a confidence after three other numbers."""
    with suppress(ValueError):
        latitude, _, _, confidence = (float(text.replace(",", ".")) for text in row[:4])
        if abs(latitude) <= 90 and 0 <= confidence <= 1:
            return GOOGLE_COLUMNS.get(len(row))
    return None


class DelimitedFile:
    """A `Source` for a table with WKT or coordinates in its columns."""

    crs = ""
    has_shapes = False

    def __init__(self, path: Path, head: list[str]) -> None:
        self._path = path
        self.name = path.name
        self._delimiter = find_delimiter(head)
        first_rows = list(self._rows(head))
        google_columns = _google_columns(first_rows[0])
        self._header = None if google_columns else find_header(first_rows)
        names = self._header.names[: len(self._header.labels)] if self._header else google_columns
        self.fields: Sequence[str] = names or []
        self._body_start = self._header.body_start if self._header else 0
        for row in first_rows[self._body_start : self._body_start + 1]:
            self._body_start += not any(map(POSITION.search, row))  # a row of units
        if not self.fields:
            raise ZoneError(
                tr(
                    "'{name}' has no row of column names. Add one, with 'longitude' and 'latitude' among them.",
                    name=self.name,
                )
            )

    def _rows(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True)

    def _is_data(self, row: list[str]) -> bool:
        if row and row[0][-1:].isdigit() and "." in row[0]:  # a coordinate, and far quicker than the full test
            return True
        return self._header.is_data(row) if self._header else any(map(str.strip, row))

    def _fitted(self, row: list[str]) -> list[str]:
        """A row as wide as the header. One with further values has slipped, so nothing in it can be trusted."""
        width = len(self.fields)
        return [""] * width if any(map(str.strip, row[width:])) else (row + [""] * width)[:width]

    def _is_cut(self, last: list[str], before: list[str]) -> bool:
        """Whether a last row with no line break stops early. Many whole files have none, so that alone is no sign."""
        if len(last) == 1 and " " in last[0].strip():  # a note under the table
            return False
        if len(last) == len(before) == len(self.fields) and self.fields[-1] == PLUS_CODE:
            return len(last[-1]) < len(before[-1])
        return len(last) < min(len(before), len(self.fields))

    def _whole_rows(self, reader: Iterator[list[str]], lines: _Lines) -> Iterator[list[str]]:
        """The rows of the body. Raises ZoneError if the last was cut."""
        before = last = list(self.fields)
        for row in islice(reader, self._body_start, None):
            if lines.are_spent:  # the reader has looked in vain for a closing quotation mark
                raise _cut_short(self.name)
            before = last
            last = row
            yield row
        if lines.unfinished and self._is_cut(last, before):
            raise _cut_short(self.name)

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """The rows of data, as text."""
        indices = {field: self.fields.index(field) for field in fields}
        width = len(self.fields)
        with _lines(self._path, progress) as lines:
            reader: Any = self._rows(lines)
            rows = filter(self._is_data, self._whole_rows(reader, lines))
            for batch in _batches(row if len(row) == width else self._fitted(row) for row in rows):
                yield Records(len(batch), {field: [row[index] for row in batch] for field, index in indices.items()})
        if reader.line_num == SPREADSHEET_ROWS:
            raise ZoneError(
                tr(
                    "'{name}' has exactly as many rows as a spreadsheet holds, so one has probably cut it off. Use the "
                    "file as it was downloaded.",
                    name=self.name,
                )
            )


def _feature(line: str) -> tuple[bytes, dict[str, object]]:
    """The shape and properties of a feature or a bare geometry."""
    try:
        feature = json.loads(line)
        return from_geojson(feature.get("geometry", feature)), dict(feature.get("properties") or {})
    except (ValueError, TypeError, AttributeError):
        return b"", {}


class GeoJsonLinesFile:
    """A `Source` for a feature a line. GDAL's driver would read it twice, and drop a damaged line uncounted."""

    crs = WGS84
    has_shapes = True

    def __init__(self, path: Path, head: list[str]) -> None:
        self._path = path
        self.name = path.name
        with quietly():
            self.fields: Sequence[str] = list({name: None for line in head for name in _feature(line)[1]})

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """The features, with an empty shape for each line that is none."""
        with _lines(self._path, progress) as lines:
            for batch in _batches(filter(str.strip, lines)):
                with quietly():
                    shapes, properties = zip(*map(_feature, batch))
                yield Records(len(batch), {field: [each.get(field) for each in properties] for field in fields}, shapes)
        if lines.unfinished:
            try:
                json.loads(lines.unfinished)
            except ValueError as error:
                raise _cut_short(self.name) from error


def open_text_file(path: Path) -> Source:
    """A table or GeoJSON lines, as its contents say: Microsoft calls the second .csv too."""
    with _lines(path) as lines:
        head = list(islice(lines, HEAD_LINES))
    start = "".join(head).lstrip()
    if not start:
        raise ZoneError(tr("'{name}' is empty. Export or download it again.", name=path.name))
    return GeoJsonLinesFile(path, head) if start.startswith("{") else DelimitedFile(path, head)
