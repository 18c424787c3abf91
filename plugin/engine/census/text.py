"""Delimited text files: their characters, and what separates their values."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO

from ..runtime.errors import CensusError
from ..runtime.language import tr
from ..runtime.packages import require

WINDOWS_WESTERN = "cp1252"
ENCODINGS = ["utf_8", "utf_16", "utf_32", WINDOWS_WESTERN]  # what spreadsheets save in English, French and Spanish
DELIMITERS = "\t;|,"  # in order of preference: only the comma is also common inside values
EXCEL_DELIMITER = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


def undecodable(name: str) -> CensusError:
    """The stop for a file whose bytes are not text that Hearth reads."""
    return CensusError(
        tr(
            "'{name}' is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark, so its characters cannot "
            "be read. Save it as CSV (UTF-8) or XLSX.",
            name=name,
        )
    )


@contextmanager
def open_text(binary: IO[bytes], name: str, sample_bytes: int = -1) -> Iterator[io.TextIOWrapper]:
    """A seekable stream as text. Bytes that are no character stop the reading; none is replaced.

    The encoding is chosen on the first `sample_bytes`, by default on all of them.
    """
    require("charset_normalizer")
    from charset_normalizer import from_bytes

    sample = binary.read(sample_bytes)
    if len(sample) == sample_bytes:
        sample = sample.rpartition(b"\n")[0]  # a character may have been cut in two
    binary.seek(0)
    # Chunks of one byte switch off the library's guess from letter frequencies, which takes a short UTF-8 table for
    # Windows-1252. What is left is the byte-order mark, then the first encoding in which every byte is valid.
    found = from_bytes(sample, cp_isolation=ENCODINGS, steps=1, chunk_size=1, preemptive_behaviour=False).best()
    if found is None:
        raise undecodable(name)
    try:
        yield io.TextIOWrapper(binary, "utf_8_sig" if found.encoding == "utf_8" else found.encoding, newline="")
    except UnicodeDecodeError as error:
        raise undecodable(name) from error


def find_delimiter(lines: Sequence[str]) -> str:
    """The delimiter that Excel's `sep=` line states, or else the one that cuts the most lines into equal widths.

    `csv.Sniffer` gives up on title rows, and takes decimal commas for delimiters.
    """
    if lines and (stated := EXCEL_DELIMITER.fullmatch(lines[0])):
        return stated[1]

    def regular_rows(delimiter: str) -> int:
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(widths.values(), default=0)

    return max(DELIMITERS, key=regular_rows)
