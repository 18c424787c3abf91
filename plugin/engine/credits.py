"""Whose data a run used, from when, and on what terms."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any

from osgeo import gdal

from .layers import layer_metadata
from .runtime.gdal_scope import quietly
from .runtime.language import stored

CREDIT_ITEM = "HEARTH_CREDIT"  # a layer's or raster's metadata item
CREDIT_SIDECAR = ".credit.json"  # follows the whole name of a file that cannot hold metadata


class Role(str, Enum):
    """What a source was used for. The values are stored in a grid's record."""

    IMAGERY = stored("Imagery")
    BUILDINGS = stored("Buildings")
    BOUNDARIES = stored("Boundaries")
    COUNTS = stored("Counts")
    REFERENCE = stored("Reference")
    SURVEY = stored("Surveyed areas")
    COVARIATE = stored("Covariates")
    NON_RESIDENTIAL = stored("Non-residential land")


@dataclass(frozen=True)
class Credit:
    """What is known of one source, as text that is empty where nothing is."""

    title: str = ""
    attribution: str = ""
    licence: str = ""
    date: str = ""  # of the data, such as 2023-05
    url: str = ""
    role: Role | None = None

    def metadata(self) -> dict[str, str]:
        """The GDAL metadata that `credit_in` reads back."""
        return {CREDIT_ITEM: json.dumps({name: text for name, text in asdict(self).items() if name != "role"})}

    def filled_from(self, other: Credit) -> Credit:
        """With what `other` says wherever this is empty."""
        return replace(other, **{name: value for name, value in asdict(self).items() if value})


def credits_record(credits: Iterable[Credit]) -> dict[str, Any]:
    """The part of a grid's record that holds these."""
    return {"sources": [asdict(credit) for credit in credits]}


def credits_in_record(record: Mapping[str, Any]) -> list[Credit]:
    """Those that a grid's record holds. A grid of release 0.2.0 has none."""
    return [Credit(**{**credit, "role": Role(credit["role"])}) for credit in record.get("sources", [])]


def _file_metadata(source: str) -> Mapping[str, str]:
    sidecar = Path(source.partition("|")[0] + CREDIT_SIDECAR)
    with suppress(OSError):  # there is none, or the source is no file name
        return {CREDIT_ITEM: sidecar.read_text(encoding="utf-8")}
    if metadata := layer_metadata(source):
        return metadata
    with suppress(RuntimeError), quietly():
        return dict(gdal.Open(source).GetMetadata())
    return {}


def credit_in(source: str | Path) -> Credit:
    """What a file says of itself: the credit that 'Get data' left in it, or a TIFF's copyright."""
    metadata = _file_metadata(str(source))
    said = json.loads(metadata.get(CREDIT_ITEM, "{}"))
    credit = Credit(
        title=said.get("title", ""),
        attribution=said.get("attribution", ""),
        licence=said.get("licence", ""),
        date=said.get("date", ""),
        url=said.get("url", ""),
    )
    return credit.filled_from(Credit(attribution=metadata.get("TIFFTAG_COPYRIGHT", "")))
