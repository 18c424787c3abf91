"""A QGIS layer as the engine's field pack takes it."""

from __future__ import annotations

from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from ....engine.census.names import name_field
from ....engine.field_pack.layers import GivenLayer, clean_text
from ..features import Features, crs_text

OWN_NAMES = (
    "name",
    "facility",
    "plot",
)  # the fields that name the features of Hearth's plans, even where many are blank


def _plain(value: object) -> object:
    return value.toString(Qt.DateFormat.ISODate) if isinstance(value, (QDate, QDateTime, QTime)) else value


def given_layer(features: Features, chosen_name_field: str = "") -> GivenLayer:
    """Its features, named by the chosen field or else by the one that suits best."""
    columns = {name: list(map(_plain, values)) for name, values in features.columns.items()}
    count = len(features.rows)
    field = next((name for name in OWN_NAMES if name in columns), None) or name_field(columns, count)
    found = columns[field] if field else [None] * count
    ids = next((values for name, values in columns.items() if name.lower() == "id"), [None] * count)
    return GivenLayer(
        title=features.name,
        crs=crs_text(features.crs),
        shapes=[bytes(row.geometry().asWkb()) for row in features.rows],
        columns=columns,
        names=list(map(_plain, features.column(chosen_name_field))) if chosen_name_field else found,
        codes=[clean_text(code) or str(row.id()) for code, row in zip(ids, features.rows)],
    )
