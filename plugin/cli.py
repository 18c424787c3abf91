"""The `hearth` command: arguments in, a request out."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import Any

from .engine import (
    Choices,
    Dates,
    Device,
    HearthError,
    Method,
    ModelSettings,
    Offset,
    Preset,
    Quality,
    Request,
    Scaling,
    Settings,
    TableChoice,
    Units,
    estimate_population,
)
from .engine.runtime.errors import ZoneError
from .engine.runtime.language import tr

USUAL = Settings()
INTERRUPTED = 130  # the exit status that shells give after Ctrl-C


def _word(option: Enum) -> str:
    return option.name.lower().replace("_", "-")


def _one_of(options: type[Enum]) -> dict[str, Any]:
    """What argparse needs to take a member of an enum by name. The first is the default."""
    members = {_word(option): option for option in options}

    def member(word: str) -> Enum:
        if word not in members:
            raise argparse.ArgumentTypeError(f"choose from {', '.join(members)}")
        return members[word]

    return {"type": member, "default": next(iter(members)), "metavar": "|".join(members)}


def _add_counts(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("counts").add_argument
    add("--field", default="", help="the column of counts: the table's if there is one, else the zones'")
    add("--table", type=Path, help="a CSV file or workbook of counts to join to the zones")
    add("--sheet", default="", help="the table's sheet")
    add("--table-key", default="", metavar="COLUMN", help="the table's column of codes or names, or two as 'A + B'")
    add("--zone-key", default="", metavar="FIELD", help="the zones' field to match it")
    add("--known-total", type=float, metavar="PEOPLE", help="of all the zones together")
    add("--dwelling-field", default="", metavar="FIELD", help="counted dwellings")
    add("--group-fields", nargs="+", default=[], metavar="FIELD", help="counts by sex and age")
    add("--target-groups", default="", metavar="TEXT", help="shares of all the people: 'under five: 17%%; women: 51%%'")
    add("--confirm-counts", action="store_true", help="accept unusual counts, which else stop the run")
    add("--survey", nargs="+", metavar=("FILE", "FIELD"), help="surveyed areas or plots, and their field of counts")
    add("--households", type=Path, metavar="EXPORT", help="a KoBo or ODK export of the households in those plots")
    add("--household-field", default="", metavar="COLUMN", help="its household sizes, if the form was not Hearth's")
    add("--reference", nargs=2, metavar=("FILE", "FIELD"), help="true counts to measure the error by")

    add = parser.add_argument_group("another year").add_argument
    add("--census-year", type=float, metavar="YEAR")
    add("--target-year", type=float, metavar="YEAR")
    add("--growth-rate", type=float, metavar="PERCENT", help="a year")
    add("--growth-field", default="", metavar="FIELD", help="each zone's growth in percent a year")
    add("--other-censuses", default="", metavar="TEXT", help="instead of a rate: 2004=pop04,1985=pop85")


def _add_allocation(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("where people live").add_argument
    add("--method", **_one_of(Method))
    add("--non-residential", metavar="FILE", help="polygons where nobody lives")
    add("--covariates", nargs="+", default=[], metavar="RASTER", help="for occupancy to learn from")
    add("--smallest-dwelling", type=float, default=USUAL.smallest_dwelling_m2, metavar="M2")
    add("--buffer", type=float, default=USUAL.buffer_m, metavar="M", help="the coastal buffer")

    add = parser.add_argument_group("without counts").add_argument
    add("--camp", action="store_true", help="the buildings are a camp's shelters")
    add("--people-per-dwelling", type=float, metavar="PEOPLE", help="by default it follows size and surroundings")
    add("--inhabited", type=float, default=100 * USUAL.inhabited_share, metavar="PERCENT", help="of the buildings")
    add("--roof-per-person", type=float, metavar="M2", help="instead of people per dwelling")
    add("--area-per-dwelling", type=float, metavar="M2", help="for grids that do not count buildings")


def _add_building_data(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("buildings that are already mapped").add_argument
    add("--building-data", metavar="FILE", help="footprints, points or a building raster; alone or beside imagery")
    add("--mapped-area", metavar="FILE", help="polygons inside which that is complete")
    add("--units", **_one_of(Units), help="what a building raster's values are")
    add("--roof-map", action="store_true", help="keep where each footprint stands, to compare with imagery later")
    add("--least-confidence", type=float, metavar="SHARE", help="footprints in more doubt are left out")


def _add_detection(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("detection").add_argument
    add("--buildings", metavar="GRID", help="a building grid made earlier, instead of imagery")
    add("--earlier-grid", type=Path, metavar="GRID", help="reused if it fits; by default the one in --out")
    add("--outlines", action="store_true", help="also write a polygon for each building")
    add("--quality", **_one_of(Quality), help="careful has stronger networks redraw the roofs and settle doubts")
    add("--device", **_one_of(Device))
    add("--scheduler", default="", metavar="ADDRESS", help="of a Dask cluster")
    add("--band-order", default="", metavar="BANDS", help="of a Sentinel-2 stack with no band names: B2,B3,B4,B8")
    add("--sentinel-offset", **_one_of(Offset), help="whether 1000 was added to Sentinel-2's values")
    add("--model", type=Path, help="an ONNX file")
    add("--cascade", **_one_of(Preset))
    add("--upsample", action="store_true", help="double the imagery with a network first")
    add("--threshold", type=float, help="the probability from which a pixel is roof")
    add("--model-resolution", type=float, metavar="CM", help="the pixel of a model from elsewhere")
    add("--model-class", default="", metavar="CLASS", help="its building class, by name or number")
    add("--model-scaling", **_one_of(Scaling))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "hearth", description="Population grids, and people and dwellings by zone, from imagery or mapped buildings."
    )
    add = parser.add_argument
    add("imagery", nargs="*", help="rasters, Sentinel-2 products, or a folder in the ImageCLEF task's layout")
    add("--out", type=Path, required=True, help="the folder for the grids, the layers and the report")
    add("--zones", help="polygons; by default those of the task's layout, else the land that is covered")
    add("--place", default="", metavar="NAME", help="for the report's title; by default from the zones")
    _add_building_data(parser)
    _add_counts(parser)
    _add_allocation(parser)
    _add_detection(parser)
    return parser


def _task_zones(imagery: Sequence[str]) -> str:
    """The ImageCLEF task keeps a region's boundaries in a folder called shp."""
    found = sorted(file for folder in imagery if Path(folder).is_dir() for file in Path(folder).glob("**/shp/*.shp"))
    if len(found) > 1:
        raise ZoneError(
            tr(
                "Found {count} shapefiles in folders called shp. Give one region's folder, or give --zones.",
                count=len(found),
            )
        )
    return str(found[0]) if found else ""


def _choices(chosen: argparse.Namespace) -> Choices:
    return Choices(
        model=chosen.model,
        model_settings=ModelSettings(
            resolution_cm=chosen.model_resolution,
            building_class=chosen.model_class,
            threshold=chosen.threshold,
            scaling=chosen.model_scaling,
        ),
        preset=chosen.cascade,
        upsample=chosen.upsample,
        band_order=chosen.band_order,
        sentinel_offset=chosen.sentinel_offset,
        quality=chosen.quality,
    )


def _table(chosen: argparse.Namespace) -> TableChoice | None:
    if not chosen.table:
        return None
    return TableChoice(
        chosen.table, sheet=chosen.sheet, key=chosen.table_key, zone_key=chosen.zone_key, count_column=chosen.field
    )


def request_of(chosen: argparse.Namespace) -> Request:
    """The request that these arguments make."""
    reference, reference_field = chosen.reference or (None, "")
    survey, *survey_field = chosen.survey or [None]
    return Request(
        imagery=chosen.imagery,
        choices=_choices(chosen),
        device=chosen.device,
        scheduler=chosen.scheduler,
        outlines=chosen.outlines,
        zones=chosen.zones or _task_zones(chosen.imagery),
        buildings=chosen.buildings,
        building_data=chosen.building_data,
        mapped_area=chosen.mapped_area,
        units=chosen.units,
        roof_map=chosen.roof_map,
        least_confidence=chosen.least_confidence,
        earlier_grid=chosen.earlier_grid,
        population_field="" if chosen.table else chosen.field,
        table=_table(chosen),
        known_total=chosen.known_total,
        dwelling_field=chosen.dwelling_field,
        group_fields=chosen.group_fields,
        target_groups=chosen.target_groups,
        place=chosen.place,
        confirm_counts=chosen.confirm_counts,
        dates=Dates(
            census_year=chosen.census_year,
            target_year=chosen.target_year,
            growth_percent=chosen.growth_rate,
            growth_field=chosen.growth_field,
            other_censuses=chosen.other_censuses,
        ),
        reference=reference,
        reference_field=reference_field,
        survey=survey,
        survey_field="".join(survey_field),
        households=chosen.households,
        household_field=chosen.household_field,
        non_residential=chosen.non_residential,
        covariates=chosen.covariates,
        settings=Settings(
            method=chosen.method,
            people_per_dwelling=chosen.people_per_dwelling,
            inhabited_share=chosen.inhabited / 100,
            roof_m2_per_person=chosen.roof_per_person,
            smallest_dwelling_m2=chosen.smallest_dwelling,
            m2_per_dwelling=chosen.area_per_dwelling,
            buffer_m=chosen.buffer,
            camp=chosen.camp,
        ),
    )


def _say(line: str) -> None:
    """Print a line. If whoever reads the output has left, as `head` does, the run still finishes."""
    try:
        print(line, flush=True)
    except OSError:  # Windows calls a broken pipe an invalid argument
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _write_any_script() -> None:
    """Windows gives a pipe or a file the local code page, which may have no Arabic. A console takes any script."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if is_chosen else "utf-8", errors="backslashreplace")


@contextmanager
def _stopping_tidily() -> Iterator[None]:
    """Take a request to end, as from `kill` or a job scheduler, like Ctrl-C, so that scratch folders are removed."""
    if threading.current_thread() is not threading.main_thread():  # which alone gets signals
        yield
        return
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the main job, and exit with its message if it cannot be done."""
    _write_any_script()
    chosen = _parser().parse_args(arguments)
    if chosen.survey:  # its field is optional, so it takes any imagery that follows it too
        chosen.imagery += chosen.survey[2:]
        del chosen.survey[2:]
    try:
        with _stopping_tidily():
            estimate_population(request_of(chosen), chosen.out, tell=_say)
    except HearthError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print(tr("Cancelled."), file=sys.stderr)
        sys.exit(INTERRUPTED)
    _say(tr("Saved in {folder}", folder=chosen.out))
