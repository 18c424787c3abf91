"""What the main job is asked to do. The command, Processing and the dock only fill this in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import Field, dataclass, field, fields, is_dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any, Union

from .buildings.building_data import BuildingSource
from .buildings.choices import Choices
from .buildings.rasters import Units
from .census.choice import TableChoice
from .census.growth import Dates
from .credits import Credit, Role, credit_in
from .grids.building_grid import BUILDINGS_UNDER
from .imagery.image import Image, ImageSource
from .inference.devices import Device
from .layers import LayerSource, no_count_field
from .population.settings import Settings
from .report.settings import described, shown
from .runtime.errors import HearthError
from .runtime.language import tr

RasterSource = Union[str, Path, ImageSource]

# The least and the most of each number in a request. They are wide, and catch a slip of unit or sign.
LIMITS: dict[str, tuple[float, float]] = {
    "threshold": (0.01, 0.99),
    "resolution_cm": (1, 3000),
    "least_confidence": (0, 1),
    "census_year": (1800, 2200),
    "target_year": (1800, 2200),
    "growth_percent": (-50, 50),
    "known_total": (1, 2e9),
    "buffer_m": (0, 1000),
    "people_per_dwelling": (0.01, 1000),
    "inhabited_share": (0.01, 1),
    "roof_m2_per_person": (0.1, 1000),
    "smallest_dwelling_m2": (0, max(BUILDINGS_UNDER)),  # a building grid tells sizes apart only up to this
    "m2_per_dwelling": (1, 10_000),
}


def raster_source(source: RasterSource) -> ImageSource:
    """A path as a source that is named for its file."""
    return source if isinstance(source, ImageSource) else ImageSource(str(source), Path(source).name)


def _settings_in(group: Any) -> Iterator[tuple[Field[Any], Any]]:
    """Each field of a request, and of the groups of settings within it, with its value."""
    for member in fields(group):
        value = getattr(group, member.name)
        if is_dataclass(value) and not isinstance(value, ImageSource):
            yield from _settings_in(value)
        else:
            yield member, value


def _path(value: str | Path | None) -> Path | None:
    return Path(value) if value else None


def _file_of(source: object) -> str:
    """The path, with any layer name, of a source that is given as a file. Else nothing."""
    if isinstance(source, ImageSource):
        return source.path
    return str(source) if isinstance(source, (str, Path)) else ""


def _files_of(sources: Iterable[object]) -> set[Path]:
    return {Path(file.partition("|")[0]).resolve() for file in map(_file_of, sources) if file}


def _several(value: Any) -> Any:
    return [value] if value and isinstance(value, (str, Path)) else value


def _set(request: DetectionRequest, **values: Any) -> None:
    """For a frozen request, while it is being made."""
    for name, value in values.items():
        object.__setattr__(request, name, value)


@dataclass(frozen=True)
class DetectionRequest:
    """Imagery, and how to find the buildings in it."""

    imagery: Sequence[RasterSource | Image] = ()  # rasters, or Sentinel-2 products, folders and zips
    choices: Choices = field(default_factory=Choices)
    device: Device = Device.AUTO
    scheduler: str = ""  # the address of a Dask scheduler
    outlines: bool = False  # whether to draw a polygon for each building, which is slower
    unfinished: Path | None = None  # the folder in which a stopped run leaves its work, to go on from
    credits: Sequence[Credit] = ()  # each with its role; for a role that has none, the files are asked

    def __post_init__(self) -> None:
        """Take any path as text too, and one item where there may be several."""
        _set(self, imagery=_several(self.imagery), unfinished=_path(self.unfinished))
        _set(self, choices=replace(self.choices, model=_path(self.choices.model)))

    @property
    def sources(self) -> list[ImageSource | Image]:
        """The imagery, ready to open."""
        return [source if isinstance(source, Image) else raster_source(source) for source in self.imagery]

    def check(self) -> None:
        """Refuse what is wrong with the request itself, without opening a file."""
        for member, value in _settings_in(self):
            name = member.name
            if isinstance(member.default, Enum) and not isinstance(value, type(member.default)):
                options = [str(option) for option in type(member.default)]
                raise HearthError(
                    tr(
                        "{name} is {value!r}. Give one of {options}.",
                        name=name,
                        value=value,
                        options=", ".join(options),
                    )
                )
            if name in LIMITS and value is not None and not LIMITS[name][0] <= value <= LIMITS[name][1]:
                least, most = LIMITS[name]
                if name == "known_total" and value < least:
                    raise HearthError(tr("The known total must be 1 or more. Leave it empty if it is not known."))
                if name == "inhabited_share":  # which users type as a percentage
                    raise HearthError(
                        tr(
                            "Buildings inhabited comes to {percent:g}%. It must be from 1% to 100%.",
                            percent=100 * value,
                        )
                    )
                raise HearthError(
                    tr(
                        "{name} is {value:g}. Give a value from {least:g} to {most:g}.",
                        name=name,
                        value=value,
                        least=least,
                        most=most,
                    )
                )

    def _inputs(self) -> list[tuple[Role, Any]]:
        """Each source of data that is given, with what it is for."""
        return [(Role.IMAGERY, source) for source in self.imagery]

    def files(self) -> set[Path]:
        """The files that it reads, which no output may replace."""
        return _files_of(source for _, source in self._inputs())

    def credited(self, *roles: Role) -> tuple[Credit, ...]:
        """A credit, with at least a title, for each source in these roles or in any. Equal ones come once."""
        credits = list(self.credits)
        for role, source in self._inputs():
            if all(credit.role is not role for credit in self.credits):
                own = credit_in(_file_of(source)) if _file_of(source) else Credit()
                credits.append(own.filled_from(Credit(title=shown(source), role=role)))
        return tuple(dict.fromkeys(credit for credit in credits if not roles or credit.role in roles))

    def described(self) -> list[tuple[str, str]]:
        """What it takes to repeat the run. Files go by name alone, since a report gets sent on."""
        return described((member.name, value) for member, value in _settings_in(self))


@dataclass(frozen=True)
class Request(DetectionRequest):
    """All the inputs of the main job. It needs `imagery`, `building_data` or both; or else `buildings`.

    A layer is a path, which may end in |layername=NAME. docs/algorithms.md says more of each input.
    """

    zones: LayerSource = ""  # the boundaries to map; with none, the land that the imagery or the buildings cover
    buildings: RasterSource | None = None  # a building grid made earlier
    earlier_grid: Path | None = None  # one that saves detecting, if it came from the same sources, area and model
    population_field: str = ""  # of the zones; a blank value means that the count is unknown
    table: TableChoice | None = None  # counts to join, instead
    dwelling_field: str = ""
    group_fields: Sequence[str] = ()  # counts by sex and age; found by name if there are none
    confirm_counts: bool = False  # accept counts that do not look like people
    dates: Dates = field(default_factory=Dates)
    reference: LayerSource | None = None  # true counts, which only measure the error
    reference_field: str = ""
    survey: LayerSource | None = None  # areas in which people were counted, such as the plots of a design
    survey_field: str = ""  # their counts; a design's own field is found
    non_residential: LayerSource | None = None
    covariates: Sequence[RasterSource] = ()
    settings: Settings = field(default_factory=Settings)
    building_data: BuildingSource | None = None  # footprints, points or a building raster
    mapped_area: LayerSource | None = None  # where that is complete
    units: Units = Units.FOUND  # of a building raster
    least_confidence: float | None = None  # of footprints
    target_groups: str = ""  # shares of all the people, such as "under five: 17%; pregnant women: 4%"
    place: str = ""  # its name, for the report; by default from the zones
    households: Path | None = None  # a KoBo or ODK export, which gives the counts of the surveyed areas
    household_field: str = ""  # its column of household sizes, if the form was not Hearth's
    roof_map: bool = False  # whether a grid of footprints keeps where each roof stands, as one of imagery does
    known_total: float | None = None  # the people of all the zones together

    def __post_init__(self) -> None:
        super().__post_init__()
        _set(self, group_fields=_several(self.group_fields), covariates=_several(self.covariates))
        _set(self, earlier_grid=_path(self.earlier_grid), households=_path(self.households))
        if self.table:
            _set(self, table=replace(self.table, path=Path(self.table.path)))

    def check(self) -> None:
        """Refuse what is wrong with the request itself, without opening a file."""
        super().check()
        if self.buildings and (self.imagery or self.building_data):
            raise HearthError(
                tr("Choose a building grid, or imagery and mapped buildings to make one from, but not both.")
            )
        if not (self.imagery or self.building_data or self.buildings):
            raise HearthError(
                tr("Choose where the buildings come from: imagery, footprints or points, or a building raster.")
            )
        if self.known_total and self.survey:
            raise HearthError(tr("A known total and a survey would each set the total. Clear one of them."))
        has_counts = self.population_field or self.table or self.dwelling_field or self.group_fields
        is_online = any(isinstance(source, Image) and source.may_change for source in self.imagery)
        if not self.zones and (has_counts or is_online):
            raise HearthError(tr("Choose the boundaries: a polygon layer, which you can also draw as a scratch layer."))
        if self.reference and not self.reference_field:
            raise no_count_field(shown(self.reference))
        if self.households and not self.survey:
            raise HearthError(tr("Choose the plots in which the households were counted, as Surveyed areas."))

    def _inputs(self) -> list[tuple[Role, Any]]:
        """Each source of data that is given, with what it is for."""
        by_role: dict[Role, Sequence[Any]] = {
            Role.IMAGERY: self.imagery,
            Role.BUILDINGS: [self.building_data, self.buildings],
            Role.BOUNDARIES: [self.zones],
            Role.COUNTS: [self.table and self.table.path],
            Role.SURVEY: [self.survey, self.households],
            Role.REFERENCE: [self.reference],
            Role.NON_RESIDENTIAL: [self.non_residential],
            Role.COVARIATE: self.covariates,
        }
        return [(role, source) for role, sources in by_role.items() for source in sources if source]

    def files(self) -> set[Path]:
        """The files that it reads, which no output may replace."""
        return super().files() | _files_of([self.mapped_area])
