"""What a band is, from its name or its file's name."""

from __future__ import annotations

import re

RED, GREEN, BLUE, NIR, SCL = "B4", "B3", "B2", "B8", "SCL"
WORDS = {
    "RED": RED, "GREEN": GREEN, "BLUE": BLUE, "NIR": NIR, "NIR08": "B8A", "SWIR1": "B11", "SWIR16": "B11",
    "SWIR2": "B12", "SWIR22": "B12",
}  # fmt: skip
BAND = re.compile(rf"(?<![A-Z0-9])(B0?[1-9]|B1[0-2]|B0?8A|SCL|{'|'.join(WORDS)})(?![A-Z0-9])", re.IGNORECASE)
RESOLUTION = re.compile(r"[_ -]?R?[126]0m(?![a-z])", re.IGNORECASE)


def band_in(name: str) -> str | None:
    """Sentinel-2's name for the last band that a text mentions."""
    found = BAND.findall(name)
    return WORDS.get(found[-1].upper(), found[-1].upper().replace("B0", "B")) if found else None


def without_band(path: str) -> str:
    """What the files of one scene have in common."""
    return RESOLUTION.sub("", BAND.sub("", path))
