"""Where the services are, and which of the links in their replies may be followed."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from enum import Enum
from urllib.parse import urlsplit

from ..runtime.language import tr
from .errors import ServiceError

MIRROR_VARIABLE = "HEARTH_OPEN_DATA"
OFF = "off"
# A name of several labels that ends in letters: neither a number, nor a machine of the user's own network.
PUBLIC_HOST = re.compile(r"([\w-]+\.)+(?!(?:local|localhost|localdomain|internal|lan|home|arpa)$)[a-z]{2,}")


class Service(Enum):
    """The values are the services' own names. In lower case, the members' names are their keys in the settings."""

    HDX = "HDX"
    GEOBOUNDARIES = "geoBoundaries"
    GOOGLE = "Google Open Buildings"
    MICROSOFT = "Microsoft Building Footprints"
    OPENAERIALMAP = "OpenAerialMap"
    EARTH_SEARCH = "Earth Search"
    OVERPASS = "Overpass"


USUAL_ADDRESSES = {
    Service.HDX: "https://data.humdata.org/api/3/action/package_show",
    Service.GEOBOUNDARIES: "https://www.geoboundaries.org/api/current/gbOpen",
    Service.GOOGLE: "https://storage.googleapis.com/open-buildings-data/v3",
    Service.MICROSOFT: "https://bfppub.blob.core.windows.net/%24web/2026-08-13/dataset-links.csv",
    Service.OPENAERIALMAP: "https://api.imagery.hotosm.org/stac/search",
    Service.EARTH_SEARCH: "https://earth-search.aws.element84.com/v1/search",
    Service.OVERPASS: "https://overpass-api.de/api/interpreter",
}
# Microsoft's index moves with its releases, and both addresses have been reported to work while the other did not.
SPARE_MICROSOFT_INDEX = "https://minedbuildings.z5.web.core.windows.net/global-buildings/dataset-links.csv"


def host_of(url: str) -> str:
    """What a message calls an address. The rest of it may hold a key."""
    return urlsplit(url).hostname or url


def _origin(url: str) -> tuple[str, str, int | None]:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname or "", parts.port
    except ValueError:
        return "", "", None


class Addresses:
    """The usual addresses, but for those `chosen` by the user.

    The environment variable HEARTH_OPEN_DATA overrules both. It names a mirror that has each service under its key,
    and then no other host is asked; or it is `off`, and none is.
    """

    def __init__(self, chosen: Mapping[Service, str] | None = None) -> None:
        self._mirror = os.environ.get(MIRROR_VARIABLE, "").strip().rstrip("/")
        if self._mirror:
            self._addresses = {service: f"{self._mirror}/{service.name.lower()}" for service in Service}
        else:
            given = {service: url.strip().rstrip("/") for service, url in (chosen or {}).items() if url.strip()}
            self._addresses = {**USUAL_ADDRESSES, **given}
        self._origins = {_origin(url) for url in self._addresses.values()}

    def __getitem__(self, service: Service) -> str:
        return self._addresses[service]

    def allowed(self, url: str) -> str:
        """The address to ask for this link. Raises ServiceError unless it is in the table or on the public web."""
        if self._mirror == OFF:
            raise ServiceError(tr("Open data is switched off on this machine, by {name}.", name=MIRROR_VARIABLE))
        scheme, host, port = _origin(url)
        if scheme in ("http", "https"):
            if (scheme, host, port) in self._origins:
                return url
            if not self._mirror and PUBLIC_HOST.fullmatch(host) and port in (None, 443):
                return urlsplit(url)._replace(scheme="https").geturl()  # older records link without encryption
        raise ServiceError(
            tr(
                "Hearth does not follow the link '{link}', which is neither on the public web nor under 'Addresses'.",
                link=f"{scheme}://{host}" if host else url[:60],
            )
        )
