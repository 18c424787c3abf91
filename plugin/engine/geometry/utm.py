"""The zones of the Universal Transverse Mercator system."""

ZONES = 60
ZONE_DEGREES = 6
FIRST_NORTHERN_CODE = 32601
FIRST_SOUTHERN_CODE = 32701


def utm_zone(longitude: float, latitude: float) -> str:
    """The EPSG code of the zone on WGS 84 that holds this place."""
    index = int((longitude + 180) // ZONE_DEGREES) % ZONES
    return f"EPSG:{(FIRST_NORTHERN_CODE if latitude >= 0 else FIRST_SOUTHERN_CODE) + index}"
