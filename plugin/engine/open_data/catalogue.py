"""All the datasets behind two questions: what is there for this area, and fetch these."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable, Union

from ..runtime.errors import CancelledError, HearthError
from ..runtime.faults import guarded
from ..runtime.language import tr
from ..runtime.progress import Progress
from ..runtime.scratch import discard
from ..runtime.staging import check_writable
from . import geoboundaries, google, hdx, microsoft, openaerialmap, overpass, sentinel2
from .area import Area
from .boundaries import CountryOffer
from .client import Client
from .countries import Country
from .downloads import Downloads
from .errors import NothingThereError, ServiceError
from .offers import BUILDING_DATASETS, ZONE_DATASETS, Dataset, Fetched, Offer, Search, size_text, stages_by_size
from .saved import Saved

UNFINISHED = "unfinished_downloads"  # a folder that is there only while something waits to be resumed
LONGEST_STEM = 40  # characters of an area's name in a file's
MOST_WIDENING = 2  # times the size that was listed, up to which buildings are fetched for whole zones unasked
NEARLY_ALL = 0.99
HARDLY_ANY = 0.01
LISTING_ATTEMPTS = 2
PREFERRED_BUILDINGS = (Dataset.GOOGLE_POINTS, Dataset.MICROSOFT)  # the first is the smallest download
MORE_COVERED = 0.05  # of the area, that a later source must add to be preferred

Listed = Union[Offer, ServiceError]
Outcome = Union[Fetched, ServiceError]

FINDERS: dict[Dataset, Callable[[Search], Offer]] = {
    Dataset.BOUNDARIES: lambda search: hdx.country_offer(search.client, search.required_country()).for_area(
        search.area
    ),
    Dataset.GEOBOUNDARIES: lambda search: geoboundaries.country_offer(
        search.client, search.required_country()
    ).for_area(search.area),
    Dataset.GOOGLE_POINTS: google.points_offer,
    Dataset.GOOGLE_OUTLINES: google.outlines_offer,
    Dataset.MICROSOFT: microsoft.outlines_offer,
    Dataset.AERIAL: openaerialmap.imagery_offer,
    Dataset.SENTINEL2: sentinel2.imagery_offer,
    **{dataset: partial(overpass.features_offer, dataset=dataset) for dataset in overpass.THEMES},
}


def impatient(client: Client) -> Client:
    """For listing, while the user waits and may be offline."""
    return replace(client, attempts=LISTING_ATTEMPTS)


@contextmanager
def _one_service() -> Iterator[None]:
    """Whatever goes wrong with one dataset is a ServiceError, so that it does not keep the user from the others."""
    try:
        with guarded():
            yield
    except (ServiceError, CancelledError):
        raise
    except HearthError as error:
        raise ServiceError(str(error)) from error


def look_up(search: Search, dataset: Dataset) -> Listed:
    """What a service offers, or why it offers nothing."""
    try:
        with _one_service():
            return FINDERS[dataset](search)
    except ServiceError as error:
        return error


def _key(dataset: Dataset, area: Area) -> str:
    return f"{dataset.name} {area.fingerprint()}"


def saved_offers(area: Area, folder: Path) -> dict[Dataset, Offer]:
    """What was fetched into a folder for just this area. Zones are always fetched anew, since buildings follow them."""
    offers = {dataset: Saved(folder).offer(_key(dataset, area)) for dataset in Dataset if dataset not in ZONE_DATASETS}
    return {dataset: offer for dataset, offer in offers.items() if offer}


def widest(listed: Mapping[Dataset, Listed], datasets: Sequence[Dataset]) -> Dataset | None:
    """The first of these that is on offer and covers about as much of the area as any of them."""
    covered = {each: offer.covered for each in datasets if isinstance(offer := listed.get(each), Offer)}
    return next((each for each, share in covered.items() if share > max(covered.values()) - MORE_COVERED), None)


def description(listed: Listed) -> str:
    """An offer's size, date and licence in one line, or why there is none."""
    if isinstance(listed, ServiceError):
        return str(listed)
    size = tr("already fetched") if listed.is_saved else size_text(listed.size)
    covered = tr("{share:.0%} of the area", share=listed.covered) if listed.covered < NEARLY_ALL else ""
    if listed.covered < HARDLY_ANY:
        covered = tr("under 1% of the area")
    return " · ".join(filter(None, [size, listed.credit.date, listed.remark, covered, listed.credit.licence]))


def country_offer(client: Client, country: Country) -> CountryOffer:
    """HDX's boundaries, which may have counts; or, where it has none, those of geoBoundaries."""
    for service in (hdx, geoboundaries):
        with suppress(NothingThereError):
            return service.country_offer(client, country)
    raise NothingThereError(
        tr(
            "HDX and geoBoundaries have no boundaries for {country}. Draw a shape, or use your own boundary layer.",
            country=country.name,
        )
    )


def file_stem(folder: Path, place: str, what: str) -> Path:
    """A path with no suffix. Of a place's name, which may come from a reply, only the letters and digits are used."""
    words = re.sub(r"[\W_]+", "_", place).strip("_")[:LONGEST_STEM]
    return folder / "_".join(filter(None, [words, what.lower()]))


@contextmanager
def unfinished(client: Client, folder: Path, name: str) -> Iterator[Downloads]:
    """Downloads that are kept if the block is cancelled or fails, so that it can resume, and else are deleted."""
    check_writable(folder / UNFINISHED)
    downloads = Downloads(client, folder / UNFINISHED / name.lower())
    try:
        yield downloads
    except NothingThereError:
        discard(downloads.folder)
        raise
    else:
        discard(downloads.folder)
    finally:
        with suppress(OSError):  # each stays while it holds anything
            if downloads.folder.exists():
                downloads.folder.rmdir()
            downloads.folder.parent.rmdir()


def _for_whole_zones(search: Search, dataset: Dataset, offer: Offer, zones: Area | None) -> tuple[Offer, list[str]]:
    """A count can be shared out well only among all the buildings of its zone, so those are fetched with it."""
    if offer.is_saved or dataset not in BUILDING_DATASETS or not zones or zones.share_in(search.area) >= NEARLY_ALL:
        return offer, []
    wider = FINDERS[dataset](replace(search, area=search.area | zones))
    if wider.size is not None and offer.size is not None and wider.size <= MOST_WIDENING * offer.size:
        return wider, [tr("They are of the whole of each counted zone that meets the area.")]
    note = tr(
        "The counted zones reach beyond the area, and their buildings there are unseen. To have those too ({size}), "
        "get data again with the zones as the area.",
        size=size_text(wider.size),
    )
    return offer, [note]


def fetch(
    search: Search, offers: Mapping[Dataset, Offer], folder: Path, place: str, progress: Progress
) -> Iterator[tuple[Dataset, Outcome]]:
    """Fetch each offer into a folder, under the name of its place. One that fails does not stop the next."""
    datasets = [dataset for dataset in Dataset if dataset in offers]  # zones first
    counted_land = None
    for dataset, fetching in zip(datasets, stages_by_size(progress, [offers[each].size for each in datasets])):
        search.client.tell(tr("Fetching: {dataset}", dataset=tr(dataset.value)))
        try:
            with _one_service(), unfinished(search.client, folder, dataset.name) as downloads:
                offer, notes = _for_whole_zones(search, dataset, offers[dataset], counted_land)
                fetched = offer.fetch(downloads, file_stem(folder, place, dataset.name), fetching)
                Saved(folder).keep(_key(dataset, search.area), fetched, offer.covered)
        except ServiceError as error:
            yield dataset, error
        else:
            counted_land = counted_land or fetched.counted_land
            yield dataset, fetched._replace(notes=[*fetched.notes, *notes])
