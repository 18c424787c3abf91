"""A survey from its layer of areas, with the counts typed on them or an export of their households."""

from __future__ import annotations

import copy
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..census.census import Census
from ..census.counts import parse_numbers, text_of
from ..census.plausibility import check_plot_counts, unusual
from ..census.reading import read_census
from ..census.table import Columns
from ..geometry.zones import Zones
from ..layers import Layer, no_count_field
from ..runtime.errors import CensusError
from ..runtime.language import tr
from . import fields
from .counts import Survey
from .export import read_export
from .households import list_households
from .weighting import Sampling, is_designed

FEWEST_BUILDINGS_TO_DOUBT = 5  # a judgement: fewer may well all be empty


def _plots(layer: Layer, columns: Columns) -> Zones:
    """The areas, under the names that a form would know them by."""
    plots = copy.copy(layer.zones)
    given = columns.get(fields.PLOT, [""] * len(plots))
    plots.names = [text_of(name) or usual for name, usual in zip(given, plots.names)]
    return plots


def _check_zeros(survey: Survey, columns: Columns) -> None:
    """Some formats and spreadsheets turn an empty field into 0, which would make the unused spares empty land."""
    if survey.confirmed or survey.sampling is None or fields.BUILDINGS not in columns:
        return
    plots = survey.zones
    buildings = parse_numbers(columns[fields.BUILDINGS], plots.names, fields.BUILDINGS, plots.layer, grouped=False)
    spares = survey.sampling.is_spare & (buildings >= FEWEST_BUILDINGS_TO_DOUBT)
    if spares.sum() > 1 and (survey.counts[spares] == 0).all():
        raise unusual(
            tr(
                "In '{layer}', every spare plot with buildings has 0 people: {names}. Leave the field empty for a plot "
                "that was not counted.",
                layer=plots.layer,
                names=plots.listed(spares),
            )
        )


def _with_households(survey: Survey, export: Path, size_column: str, columns: Columns) -> Survey:
    """The export rules for the plots that it counts, and typed counts stand for the others."""
    plots = survey.zones
    draws = set(map(text_of, columns.get(fields.DRAW, ()))) - {""}
    listing = list_households(read_export(export, size_column), plots, draws, survey.confirmed)
    is_listed = ~np.isnan(listing.people)
    notes = [*survey.notes, *listing.notes]
    if (differs := np.abs(listing.people - survey.counts) > listing.imputed + 0.5).any():
        notes.append(
            tr("The counts typed on {names} differ from the export, which was used.", names=plots.listed(differs))
        )
    return replace(
        survey,
        counts=np.where(is_listed, listing.people, survey.counts),
        groups=listing.groups or survey.groups,
        notes=tuple(notes),
        imputed=listing.imputed,
        households=listing.households,
        is_unreachable=listing.is_unreachable,
        submissions=listing.submissions,
    )


def read_survey(
    layer: Layer,
    *,
    count_field: str = "",
    households: Path | None = None,
    size_column: str = "",
    confirm_counts: bool = False,
) -> Survey:
    """The plots of a design are known by their fields, and need no `count_field`."""
    columns = {name.lower(): values for name, values in layer.columns.items()}
    plots = _plots(layer, columns)
    sampling = Sampling.of(columns, plots.names, layer.name) if is_designed(columns) else None
    if sampling and not count_field and fields.PEOPLE in columns:
        count_field = fields.PEOPLE
    if not (count_field or households):
        raise no_count_field(layer.name)

    typed = Census(plots, np.full(len(plots), np.nan), confirmed=confirm_counts)
    if count_field:
        read = read_census(plots, layer.columns, count_field, confirm_counts=confirm_counts or bool(sampling))
        typed = typed if np.isnan(read.counts).all() else replace(read, confirmed=confirm_counts)
        check_plot_counts(typed, count_field)
    survey = replace(Survey.of(typed), sampling=sampling)
    if households:
        survey = _with_households(survey, households, size_column, columns)
    _check_zeros(survey, columns)
    if not survey.is_counted.any():
        raise CensusError(
            tr(
                "No area of '{layer}' has a count yet. Type the counts in its field '{field}', or choose the KoBo or "
                "ODK export as Households.",
                layer=layer.name,
                field=count_field or fields.PEOPLE,
            )
        )
    return survey
