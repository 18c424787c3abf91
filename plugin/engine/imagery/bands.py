"""What a band is, from its name or its file's name."""

from __future__ import annotations

import re

# Bands go by Sentinel-2's names. SCL is its scene classification layer.
RED = "B4"
GREEN = "B3"
BLUE = "B2"
NIR = "B8"
NARROW_NIR = "B8A"
SCL = "SCL"
COMMON_NAMES = {
    "RED": RED,
    "GREEN": GREEN,
    "BLUE": BLUE,
    "NIR": NIR,
    "NIR08": NARROW_NIR,
    "SWIR1": "B11",
    "SWIR16": "B11",
    "SWIR2": "B12",
    "SWIR22": "B12",
}
BAND = re.compile(rf"(?<![A-Z0-9])(B0?[1-9]|B1[0-2]|B0?8A|SCL|{'|'.join(COMMON_NAMES)})(?![A-Z0-9])", re.IGNORECASE)
RESOLUTION = re.compile(r"[_ -]?R?[126]0m(?![a-z])", re.IGNORECASE)


def band_in(name: str) -> str | None:
    """Sentinel-2's name for the last band that a text mentions."""
    mentioned = BAND.findall(name)
    if not mentioned:
        return None
    last = mentioned[-1].upper()
    return COMMON_NAMES.get(last, last.replace("B0", "B"))


def without_band(path: str) -> str:
    """What the files of one scene have in common: the path, less the band and the resolution."""
    return RESOLUTION.sub("", BAND.sub("", path))
