"""Asking the local services as the algorithm does, for tests of the engine's side."""

from osgeo import ogr

from hearth.plugin.engine.open_data import catalogue
from hearth.plugin.engine.open_data.area import Area, Bounds
from hearth.plugin.engine.open_data.offers import Offer, Search
from hearth.plugin.engine.open_data.saved import INDEX
from hearth.plugin.engine.runtime.progress import silent
from hearth.plugin.processing.io.network import qgis_client, qgis_world
from hearth.test.open_data import country, stand_ins
from hearth.test.systems.without_qgis import HAS_QGIS


def client(check_cancelled=lambda: None):
    return (qgis_client if HAS_QGIS else stand_ins.client)(check_cancelled, lambda line: None)


def search_of(place):
    """`place` is the name of a zone, bounds or an Area."""
    bounds = country.zone_named(place).bounds if isinstance(place, str) else place
    world = qgis_world() if HAS_QGIS else stand_ins.world()
    return Search(place if isinstance(place, Area) else Area([Bounds(*bounds).shape]), client(), world)


def fetch_all(place, datasets, folder, progress=silent):
    """By dataset, what was fetched, or the error that says why nothing was."""
    search = search_of(place)
    listed = {dataset: catalogue.look_up(search, dataset) for dataset in datasets}
    offers = {dataset: offer for dataset, offer in listed.items() if isinstance(offer, Offer)}
    return {**listed, **dict(catalogue.fetch(search, offers, folder, "place", progress))}


def fetch(place, dataset, folder, progress=silent):
    """What was fetched of one dataset. Its error is raised."""
    outcome = fetch_all(place, [dataset], folder, progress)[dataset]
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def files_in(folder):
    """All that is in a folder but its index."""
    return sorted(path for path in folder.iterdir() if path.name != INDEX)


def rows_of(fetched):
    """Each feature's fields, with its geometry as `shape`."""
    store = ogr.Open(str(fetched.files[0]))
    return [{**row.items(), "shape": row.GetGeometryRef().Clone()} for row in store.GetLayer()]
