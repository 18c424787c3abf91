"""A request's settings as a report lists them."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from typing import Any

from ..runtime.language import figure_of, stored, tr
from .summary import Rows

# By the name of a field of the request, or of a group of settings in it. The labels are those of the dock.
LABELS = {
    "imagery": stored("Imagery"),
    "model": stored("Model file"),
    "resolution_cm": stored("Model's pixel, cm"),
    "building_class": stored("Building class"),
    "threshold": stored("Roof threshold"),
    "scaling": stored("Model's input"),
    "preset": stored("Cascade"),
    "upsample": stored("Enlarge with a network first"),
    "band_order": stored("Band order"),
    "sentinel_offset": stored("Sentinel-2 offset"),
    "quality": stored("Quality"),
    "device": stored("Device"),
    "scheduler": stored("Dask scheduler"),
    "outlines": stored("Building outlines"),
    "zones": stored("Boundaries"),
    "target_groups": stored("Target groups"),
    "place": stored("Name of the place"),
    "buildings": stored("Building grid"),
    "building_data": stored("Building data"),
    "mapped_area": stored("Mapped area"),
    "units": stored("Units"),
    "least_confidence": stored("Least confidence"),
    "population_field": stored("Population field"),
    "path": stored("Table of counts"),
    "sheet": stored("Sheet"),
    "key": stored("Code column"),
    "zone_key": stored("Boundaries' code field"),
    "count_column": stored("Population column"),
    "dwelling_field": stored("Dwelling field"),
    "group_fields": stored("Sex and age fields"),
    "confirm_counts": stored("Accept unusual counts"),
    "census_year": stored("Census year"),
    "target_year": stored("Target year"),
    "growth_percent": stored("Growth, % a year"),
    "growth_field": stored("Growth field"),
    "other_censuses": stored("Other censuses"),
    "known_total": stored("Known total"),
    "reference": stored("Reference"),
    "reference_field": stored("Reference field"),
    "survey": stored("Surveyed areas"),
    "survey_field": stored("Survey field"),
    "households": stored("Households"),
    "household_field": stored("Household size column"),
    "non_residential": stored("Non-residential land"),
    "covariates": stored("Covariates"),
    "method": stored("Method"),
    "people_per_dwelling": stored("People per dwelling"),
    "camp": stored("A camp of shelters"),
    "inhabited_share": stored("Share of buildings inhabited"),
    "roof_m2_per_person": stored("Roof m² a person"),
    "smallest_dwelling_m2": stored("Smallest dwelling, m²"),
    "m2_per_dwelling": stored("Built m² a dwelling"),
    "buffer_m": stored("Coastal buffer, m"),
}


def shown(value: Any) -> str:
    """A setting in the user's language. Files go by name alone, since a report gets sent on."""
    if isinstance(value, (list, tuple)):
        return ", ".join(map(shown, value))
    if isinstance(value, Enum):
        return tr(value.value)
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, (int, float)):
        return figure_of(value, ".10g")
    if isinstance(value, (str, Path)):
        file, _, layer = str(value).partition("|layername=")
        return f"{layer} ({Path(file).name})" if layer else Path(file).name
    return str(getattr(value, "name", value))


def described(settings: Iterable[tuple[str, Any]]) -> Rows:
    """What it takes to repeat a run, from the names and values of its request's fields."""
    rows = [(tr(LABELS[name]), shown(value)) for name, value in settings if name in LABELS and value is not None]
    return [(label, text) for label, text in rows if text]
