"""The parameters of hearth:estimate that say what the counts are and how to share them out."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFile

from ...engine.census.reading import Dates, TableChoice
from ...engine.grids.building_grid import BUILDINGS_UNDER
from ...engine.population.settings import Method, Settings
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.inputs import Inputs
from .kinds import choice, field, number, polygons, rasters, text

TABLES = tr("Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)")
FOUND = tr("Found if left empty.")


def add_census_parameters(algorithm: HearthAlgorithm) -> None:
    usual = Settings()
    for parameter, help_text in (
        (
            QgsProcessingParameterFile("TABLE", tr("Table of counts"), optional=True, fileFilter=TABLES),
            tr("A CSV file or workbook to join on a code, instead of a population field."),
        ),
        (text("TABLE_SHEET", tr("Sheet")), FOUND),
        (text("TABLE_KEY", tr("Code column")), FOUND),
        (field("ZONE_KEY", tr("Boundaries' code field"), "ZONES"), FOUND),
        (text("TABLE_FIELD", tr("Population column")), FOUND),
        (
            polygons("SURVEY", tr("Surveyed areas")),
            tr("A micro-census: counted areas that teach rates for zones with no count."),
        ),
        (field("SURVEY_FIELD", tr("Survey field"), "SURVEY"), tr("People counted in each surveyed area.")),
        (
            field("DWELLING_FIELD", tr("Dwelling field"), "ZONES"),
            tr("Dwellings counted. Other zones get the same household size."),
        ),
        (
            field("GROUP_FIELDS", tr("Sex and age fields"), "ZONES", several=True),
            tr("Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…"),
        ),
        (number("CENSUS_YEAR", tr("Census year"), None, 1800, 2200), tr("The year of the counts.")),
        (number("TARGET_YEAR", tr("Target year"), None, 1800, 2200), tr("The year to bring the counts to.")),
        (
            number("GROWTH_RATE", tr("Growth, % a year"), None, -50, 50),
            tr("For all zones, or for blanks in the growth field."),
        ),
        (field("GROWTH_FIELD", tr("Growth field"), "ZONES"), tr("Each zone's growth in percent a year.")),
        (
            text("OTHER_CENSUSES", tr("Other censuses")),
            tr("Instead of a rate, year=field pairs: 2004=pop04, 1985=pop85"),
        ),
        (
            choice("METHOD", tr("Method"), Method),
            tr("Learned occupancy gives way to the better of the other two unless it beats them on your counts."),
        ),
        (
            polygons("NON_RESIDENTIAL", tr("Non-residential land")),
            tr("Nobody is placed here, unless a counted zone has no other land."),
        ),
        (
            rasters("COVARIATES", tr("Covariates")),
            tr("Rasters for occupancy to learn from, such as building height or night lights."),
        ),
        (
            number("BUFFER", tr("Coastal buffer, m"), usual.buffer_m, 0, 1000),
            tr("Buildings this far outside every zone go to the nearest. The HRSL paper uses 100."),
        ),
        (
            number("PEOPLE_PER_DWELLING", tr("People per dwelling"), usual.people_per_dwelling, 0.01, 1000),
            tr("Assumed when no count can give a rate."),
        ),
        (
            number("INHABITED", tr("Buildings inhabited, %"), 100 * usual.inhabited_share, 1, 100),
            tr("The share of buildings that are lived in."),
        ),
        (
            number("ROOF_PER_PERSON", tr("Roof m² a person"), None, 0.1, 1000),
            tr("Replaces people per dwelling, as suits camps."),
        ),
        (
            number(
                "SMALLEST_DWELLING", tr("Smallest dwelling, m²"), usual.smallest_dwelling_m2, 0, max(BUILDINGS_UNDER)
            ),
            tr("Smaller roofs are taken for latrines and kitchens."),
        ),
        (
            number("AREA_PER_DWELLING", tr("Built m² a dwelling"), None, 1, 10_000),
            tr("For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land."),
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
