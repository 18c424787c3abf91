"""A KoBo or ODK export, as it is downloaded, read into one entry a submission.

Positions are confidential. No message here quotes a header or a cell that could be one; rows go by their numbers.
"""

from __future__ import annotations

import re
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..census.counts import is_blank, text_of
from ..census.groups import UNDER_FIVE
from ..census.table import LARGEST_TABLE_MB, Sheet, read_sheets
from ..census.words import HDX_GROUP, TOTAL, is_by_age, words_of
from ..runtime.errors import CensusError
from ..runtime.language import tr
from ..runtime.scratch import temporary_folder
from . import fields
from .export_words import (
    IDENTIFIER,
    REJECTED,
    REVIEW,
    START,
    key_of,
    keys_of_header,
    names_of,
    statuses,
)

HOW_SENT = "submitted_via_web"  # in KoBo's own column _status, which is not about the dwelling
ROWS_LISTED = 8
LATITUDE = re.compile(r"(?:^|_)(lat|latitude|latitud)$")
LONGITUDE = re.compile(r"(?:^|_)(lon|long|lng|longitude|longitud)$")
ACCURACY = re.compile(r"(?:^|_)(precision|accuracy)$")
GEOPOINT = re.compile(r"-?\d+\.\d+(?: -?[\d.]+(?:[eE]-?\d+)?){1,3}")  # latitude, longitude, altitude, accuracy
WHOLE_NUMBER = re.compile(r"\d{1,9}(?:[.,]0+)?")
COULD_BE_POSITION = re.compile(r"\d[.,]\d|\d{5}|°")


@dataclass(frozen=True, repr=False)
class Submissions:
    """Arrays have one entry a row of the export. What it does not say is NaN, or empty text."""

    name: str  # of the file
    row: NDArray[np.int64]
    identifier: NDArray[np.str_]
    is_rejected: NDArray[np.bool_]
    start: NDArray[np.str_]
    team: NDArray[np.str_]
    draw: NDArray[np.str_]
    plot: NDArray[np.str_]
    status: NDArray[np.str_]
    people: NDArray[np.floating]
    longitude: NDArray[np.floating]
    latitude: NDArray[np.floating]
    accuracy_m: NDArray[np.floating]
    groups: dict[str, NDArray[np.floating]] = field(default_factory=dict)

    def where(self, chosen: NDArray[np.bool_]) -> Submissions:
        """Some of them."""
        arrays = {name: values[chosen] for name, values in vars(self).items() if isinstance(values, np.ndarray)}
        return Submissions(self.name, groups={name: own[chosen] for name, own in self.groups.items()}, **arrays)

    def listed(self, chosen: NDArray[np.bool_]) -> str:
        """The first few of some rows' numbers, for a message."""
        rows = [str(row) for row in self.row[chosen].tolist()]
        if len(rows) == 1:
            return tr("row {row_numbers}", row_numbers=rows[0])
        return tr("rows {rows}", rows=", ".join(rows[:ROWS_LISTED]) + "…" * (len(rows) > ROWS_LISTED))


def quotable(text: str) -> str:
    """A cell's text for a message, unless it could be a position that has slipped into the wrong column."""
    return "…" if COULD_BE_POSITION.search(text) else text[:40]


class _Table:
    """A sheet whose columns are found by their questions, whatever groups come before their names."""

    def __init__(self, sheet: Sheet, file: str) -> None:
        self.sheet = sheet
        self.file = file
        self.keys = {column: keys_of_header(column) for column, cells in sheet.columns.items() if HOW_SENT not in cells}

    def texts(self, column: str | None) -> list[str]:
        texts = map(text_of, self.sheet.columns[column]) if column else [""] * len(self.sheet)
        return ["" if is_blank(text) else text for text in texts]

    def find(self, names: Sequence[str]) -> str | None:
        """The first column with one of these keys that is not empty, as ODK's own Status is. Whole headers go first."""
        for name in names:
            named = [column for column, keys in self.keys.items() if name in keys]
            for column in sorted(named, key=lambda column: self.keys[column].index(name)):
                if any(self.texts(column)):
                    return column
        return None

    def answers(self, question: str) -> list[str]:
        return self.texts(self.find(names_of(question)))

    def counts(self, column: str) -> NDArray[np.floating]:
        texts = self.texts(column)
        for row, text in zip(self.sheet.row_numbers, texts):
            if text and not WHOLE_NUMBER.fullmatch(text):
                raise CensusError(
                    tr(
                        "In row {row} of '{file}', '{column}' holds '{value}', which is no number of people. Write a "
                        "whole number there, or leave it empty if it is unknown.",
                        row=row,
                        file=self.file,
                        column=column,
                        value=quotable(text),
                    )
                )
        return np.array([_number(text) for text in texts])


def _number(text: str) -> float:
    """With either decimal mark, and any apostrophe by which a spreadsheet keeps it as text."""
    try:
        return float(text.lstrip("'").replace(",", ".").replace("−", "-"))
    except ValueError:
        return np.nan


def _positions(table: _Table) -> NDArray[np.floating]:
    """Rows of latitude, longitude and accuracy. A whole geopoint is preferred, since a spreadsheet leaves it alone."""
    own = names_of(fields.LOCATION)
    # A form may record where it was opened too.
    ranked = sorted(table.keys, key=lambda column: not any(name in table.keys[column][0] for name in own))
    ranked.sort(key=lambda column: table.keys[column][0].startswith("start"))
    apart = (
        next((column for column in ranked if part.search(table.keys[column][0])), None)
        for part in (LATITUDE, LONGITUDE, ACCURACY)
    )
    positions = np.array([[_number(text) for text in table.texts(column)] for column in apart])
    whole = table.find(own) or next(
        (column for column in ranked if any(map(GEOPOINT.fullmatch, table.sheet.sample(column)))), None
    )
    for row, text in enumerate(table.texts(whole)):
        if GEOPOINT.fullmatch(text := text.lstrip("'")):
            latitude, longitude, _, accuracy_m, *_ = [*map(_number, text.split()), np.nan, np.nan]
            positions[:, row] = latitude, longitude, accuracy_m
    latitude, longitude, _ = positions
    is_a_place = (np.abs(latitude) <= 90) & (np.abs(longitude) <= 360) & ((latitude != 0) | (longitude != 0))
    return np.where(is_a_place, positions, np.nan)


def _statuses(table: _Table, people: NDArray[np.floating]) -> NDArray[np.str_]:
    """Another form's word for a status need be known only where there are no people to show what it means."""
    known = statuses()

    def is_statuses(column: str) -> bool:
        meanings = [known.get(key_of(text)) for text in table.sheet.sample(column)]
        return len(set(meanings) - {None}) > 1 and 2 * meanings.count(None) < len(meanings)

    texts = table.texts(table.find(names_of(fields.STATUS)) or next(filter(is_statuses, table.keys), None))
    meanings = {text: known.get(key_of(text), "") for text in set(texts)}
    for row, text, size in zip(table.sheet.row_numbers, texts, people):
        if text and not meanings[text] and not size > 0:
            raise CensusError(
                tr(
                    "In row {row} of '{file}', the status '{value}' is not known. Replace it with one of {known}.",
                    row=row,
                    file=table.file,
                    value=quotable(text),
                    known=", ".join(fields.STATUS_LABELS),
                )
            )
    return np.array([meanings[text] for text in texts])


def _groups(table: _Table) -> dict[str, NDArray[np.floating]]:
    """By HDX's names for bands of sex and age."""
    columns = {name.upper().replace("_PLUS", "_plus"): table.find(names_of(name)) for name in fields.AGE_GROUPS}
    columns[UNDER_FIVE] = table.find(names_of(UNDER_FIVE))
    for column, keys in table.keys.items():
        if column not in columns.values() and HDX_GROUP.fullmatch(keys[-1]) and is_by_age(keys[-1]):
            columns[keys[-1].capitalize()] = column
    return {name: table.counts(column) for name, column in columns.items() if column}


def _sheets_in_zip(path: Path) -> Iterator[Sheet]:
    """ODK Central's download has a table for the form and for each repeat, beside a folder of attachments."""
    try:
        with zipfile.ZipFile(path) as archive, temporary_folder() as folder:
            members = [member for member in archive.infolist() if member.filename.lower().endswith((".csv", ".xlsx"))]
            for number, member in enumerate(sorted(members, key=lambda member: len(member.filename))):
                if member.file_size <= LARGEST_TABLE_MB * 1e6 and not member.filename.startswith(("media/", "__")):
                    copy = Path(folder, f"{path.stem} {number + 1}{Path(member.filename).suffix}")
                    with archive.open(member) as source, copy.open("wb") as target:
                        shutil.copyfileobj(source, target)
                    yield from read_sheets(copy)
    except (OSError, RuntimeError, zipfile.BadZipFile) as error:
        raise CensusError(
            tr("Cannot read '{path}' ({error}). Download it again, or unpack it.", path=path.name, error=error)
        ) from error


def _without_total(sheet: Sheet) -> Sheet:
    """Less a last row of sums, which someone may have added in a spreadsheet."""
    first = next(filter(None, (text_of(cells[-1]) for cells in sheet.columns.values())), "")
    is_total = len(sheet) > 1 and words_of(first) & TOTAL
    return sheet.rows(range(len(sheet) - 1)) if is_total else sheet


def _households_table(path: Path, size_column: str) -> tuple[_Table, str]:
    """The first sheet that has household sizes, and their column."""
    names = [key_of(size_column)] if size_column else names_of(fields.PEOPLE)
    for sheet in _sheets_in_zip(path) if path.suffix.lower() == ".zip" else read_sheets(path):
        table = _Table(_without_total(sheet), path.name)
        empty = (column for column, keys in table.keys.items() if set(keys) & set(names))
        if column := table.find(names) or next(empty, None):
            return table, column
    raise CensusError(
        tr(
            "'{file}' has no column '{column}' of household sizes. Give the export of the survey's form, or name that "
            "column as 'Household size column' (HOUSEHOLD_FIELD, or --household-field in the command).",
            file=path.name,
            column=size_column or fields.PEOPLE,
        )
    )


def read_export(path: Path, size_column: str = "") -> Submissions:
    """Every row of a CSV file, a workbook or a zip of those, with names or labels for its headers and answers."""
    table, size_column = _households_table(path, size_column)
    latitude, longitude, accuracy_m = _positions(table)
    people = table.counts(size_column)
    return Submissions(
        name=path.name,
        row=np.array(table.sheet.row_numbers),
        identifier=np.array([text.removeprefix("uuid:") for text in table.answers(IDENTIFIER)]),
        is_rejected=np.array([key_of(text) in REJECTED for text in table.answers(REVIEW)]),
        start=np.array(table.answers(START)),
        team=np.array([key_of(text) for text in table.answers(fields.TEAM)]),
        draw=np.array(table.answers(fields.DRAW)),
        plot=np.array(table.answers(fields.PLOT)),
        status=_statuses(table, people),
        people=people,
        longitude=longitude,
        latitude=latitude,
        accuracy_m=accuracy_m,
        groups=_groups(table),
    )
