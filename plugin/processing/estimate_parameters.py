"""The parameters of hearth:estimate that say what the counts are and how to share them out."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFile, QgsProcessingParameterString

from ..engine.building_grid import BUILDINGS_UNDER
from ..engine.census.reading import Dates, TableChoice
from ..engine.population.settings import Method, Settings
from .algorithm import HearthAlgorithm
from .inputs import Inputs
from .parameters import choice, field, number, polygons, rasters

TABLES = "Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)"
FOUND = "Found if left empty."


def _text(name: str, label: str) -> QgsProcessingParameterString:
    return QgsProcessingParameterString(name, label, optional=True)


def add_census_parameters(algorithm: HearthAlgorithm) -> None:
    usual = Settings()
    for parameter, help_text in (
        (
            QgsProcessingParameterFile("TABLE", "Table of counts", optional=True, fileFilter=TABLES),
            "A CSV file or workbook to join on a code, instead of a population field.",
        ),
        (_text("TABLE_SHEET", "Sheet"), FOUND),
        (_text("TABLE_KEY", "Code column"), FOUND),
        (field("ZONE_KEY", "Boundaries' code field", "ZONES"), FOUND),
        (_text("TABLE_FIELD", "Population column"), FOUND),
        (
            polygons("SURVEY", "Surveyed areas"),
            "A micro-census: counted areas that teach rates for zones with no count.",
        ),
        (field("SURVEY_FIELD", "Survey field", "SURVEY"), "People counted in each surveyed area."),
        (
            field("DWELLING_FIELD", "Dwelling field", "ZONES"),
            "Dwellings counted. Other zones get the same household size.",
        ),
        (
            field("GROUP_FIELDS", "Sex and age fields", "ZONES", several=True),
            "Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…",
        ),
        (number("CENSUS_YEAR", "Census year", None, 1800, 2200), "The year of the counts."),
        (number("TARGET_YEAR", "Target year", None, 1800, 2200), "The year to bring the counts to."),
        (number("GROWTH_RATE", "Growth, % a year", None, -50, 50), "For all zones, or for blanks in the growth field."),
        (field("GROWTH_FIELD", "Growth field", "ZONES"), "Each zone's growth in percent a year."),
        (_text("OTHER_CENSUSES", "Other censuses"), "Instead of a rate, year=field pairs: 2004=pop04, 1985=pop85"),
        (
            choice("METHOD", "Method", Method),
            "Learned occupancy gives way to the better of the other two unless it beats them on your counts.",
        ),
        (
            polygons("NON_RESIDENTIAL", "Non-residential land"),
            "Nobody is placed here, unless a counted zone has no other land.",
        ),
        (
            rasters("COVARIATES", "Covariates"),
            "Rasters for occupancy to learn from, such as building height or night lights.",
        ),
        (
            number("BUFFER", "Coastal buffer, m", usual.buffer_m, 0, 1000),
            "Buildings this far outside every zone go to the nearest. The HRSL paper uses 100.",
        ),
        (
            number("PEOPLE_PER_DWELLING", "People per dwelling", usual.people_per_dwelling, 0.01, 1000),
            "Assumed when no count can give a rate.",
        ),
        (
            number("INHABITED", "Buildings inhabited, %", 100 * usual.inhabited_share, 1, 100),
            "The share of buildings that are lived in.",
        ),
        (
            number("ROOF_PER_PERSON", "Roof m² a person", None, 0.1, 1000),
            "Replaces people per dwelling, as suits camps.",
        ),
        (
            number("SMALLEST_DWELLING", "Smallest dwelling, m²", usual.smallest_dwelling_m2, 0, max(BUILDINGS_UNDER)),
            "Smaller roofs are taken for latrines and kitchens.",
        ),
        (
            number("AREA_PER_DWELLING", "Built m² a dwelling", None, 1, 10_000),
            "For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land.",
        ),
    ):
        algorithm.add(parameter, help_text, advanced=True)


def chosen_settings(inputs: Inputs) -> Settings:
    return Settings(
        inputs.choice("METHOD", Method),
        inputs.number("PEOPLE_PER_DWELLING"),
        inputs.number("INHABITED") / 100,
        inputs.optional_number("ROOF_PER_PERSON"),
        inputs.number("SMALLEST_DWELLING"),
        inputs.optional_number("AREA_PER_DWELLING"),
        inputs.number("BUFFER"),
    )


def chosen_table(inputs: Inputs) -> TableChoice | None:
    path = inputs.file("TABLE")
    names = inputs.text("TABLE_SHEET"), inputs.text("TABLE_KEY"), inputs.field("ZONE_KEY"), inputs.text("TABLE_FIELD")
    return TableChoice(path, *names) if path else None


def chosen_dates(inputs: Inputs) -> Dates:
    census_year, target_year, rate = map(inputs.optional_number, ("CENSUS_YEAR", "TARGET_YEAR", "GROWTH_RATE"))
    return Dates(census_year, target_year, rate, inputs.field("GROWTH_FIELD"), inputs.text("OTHER_CENSUSES"))
