"""The parameters of hearth:estimate that say what the counts are and how to share them out."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFile

from ...engine.census.reading import Dates, TableChoice
from ...engine.population.settings import Method, Settings
from ...engine.request import LIMITS
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.inputs import Inputs
from .kinds import choice, field, number, polygons, rasters, switch, text

TABLES = tr("Tables (*.csv *.tsv *.txt *.xlsx *.ods *.xls *.dbf *.gpkg)")
EXPORTS = tr("KoBo and ODK exports (*.csv *.xlsx *.xls *.zip)")
FOUND = tr("Found if left empty.")


def add_census_parameters(algorithm: HearthAlgorithm) -> None:
    """Add them all, as advanced parameters."""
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
            number("KNOWN_TOTAL", tr("Known total"), None, *LIMITS["known_total"]),
            tr("The people of all the zones together, from a registration or an official figure."),
        ),
        (
            switch("CONFIRM_COUNTS", tr("Accept unusual counts")),
            tr("Go on with counts that do not look like people, such as codes or percentages. Check them first."),
        ),
        (
            polygons("SURVEY", tr("Surveyed areas")),
            tr("A survey's plots, or any counted areas. They keep their people, and give rates for the other land."),
        ),
        (field("SURVEY_FIELD", tr("Survey field"), "SURVEY"), tr("People counted in each surveyed area.")),
        (
            QgsProcessingParameterFile("HOUSEHOLDS", tr("Households"), optional=True, fileFilter=EXPORTS),
            tr("A KoBo or ODK export, as downloaded, instead of counts typed on the plots. No position is passed on."),
        ),
        (text("HOUSEHOLD_FIELD", tr("Household size column")), FOUND),
        (
            field("DWELLING_FIELD", tr("Dwelling field"), "ZONES"),
            tr("Dwellings counted. Other zones get the same household size."),
        ),
        (
            field("GROUP_FIELDS", tr("Sex and age fields"), "ZONES", several=True),
            tr("Counts to carry through. Left empty, HDX's names are found: F_TL, T_00_04…"),
        ),
        (text("TARGET_GROUPS", tr("Target groups")), tr("under five: 17%; pregnant women: 4%")),
        (number("CENSUS_YEAR", tr("Census year"), None, *LIMITS["census_year"]), tr("The year of the counts.")),
        (
            number("TARGET_YEAR", tr("Target year"), None, *LIMITS["target_year"]),
            tr("The year to bring the counts to."),
        ),
        (
            number("GROWTH_RATE", tr("Growth, % a year"), None, *LIMITS["growth_percent"]),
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
            number("BUFFER", tr("Coastal buffer, m"), usual.buffer_m, *LIMITS["buffer_m"]),
            tr("Buildings this far outside every zone go to the nearest. The HRSL paper uses 100."),
        ),
        (
            switch("CAMP", tr("A camp of shelters")),
            tr("With no counts: tents and shelters hold far more people for their size than houses do."),
        ),
        (
            number("PEOPLE_PER_DWELLING", tr("People per dwelling"), None, *LIMITS["people_per_dwelling"]),
            tr(
                "Your own figure for each inhabited building, for when no count can give a rate. Left empty, it "
                "follows the buildings' size and surroundings."
            ),
        ),
        (
            number("INHABITED", tr("Buildings inhabited, %"), 100 * usual.inhabited_share, 1, 100),
            tr("The share of buildings that are lived in."),
        ),
        (
            number("ROOF_PER_PERSON", tr("Roof m² a person"), None, *LIMITS["roof_m2_per_person"]),
            tr("Your own figure, instead of people per dwelling."),
        ),
        (
            number(
                "SMALLEST_DWELLING",
                tr("Smallest dwelling, m²"),
                usual.smallest_dwelling_m2,
                *LIMITS["smallest_dwelling_m2"],
            ),
            tr("Smaller roofs are taken for latrines and kitchens."),
        ),
        (
            number("AREA_PER_DWELLING", tr("Built m² a dwelling"), None, *LIMITS["m2_per_dwelling"]),
            tr("For building grids that do not count buildings. Left empty: 60 of roof, or 300 of settled land."),
        ),
    ):
        algorithm.add(parameter, help_text, advanced=True)


def chosen_settings(inputs: Inputs) -> Settings:
    """How to share people out, as these parameters have it."""
    return Settings(
        method=inputs.choice("METHOD", Method),
        people_per_dwelling=inputs.optional_number("PEOPLE_PER_DWELLING"),
        inhabited_share=inputs.number("INHABITED") / 100,
        roof_m2_per_person=inputs.optional_number("ROOF_PER_PERSON"),
        smallest_dwelling_m2=inputs.number("SMALLEST_DWELLING"),
        m2_per_dwelling=inputs.optional_number("AREA_PER_DWELLING"),
        buffer_m=inputs.number("BUFFER"),
        camp=inputs.switch("CAMP"),
    )


def chosen_table(inputs: Inputs) -> TableChoice | None:
    """The table of counts, if there is one, and whatever is said of how to join it."""
    path = inputs.file("TABLE")
    if not path:
        return None
    return TableChoice(
        path,
        sheet=inputs.text("TABLE_SHEET"),
        key=inputs.text("TABLE_KEY"),
        zone_key=inputs.field("ZONE_KEY"),
        count_column=inputs.text("TABLE_FIELD"),
    )


def chosen_dates(inputs: Inputs) -> Dates:
    """The year of the counts, and how to bring them to another."""
    return Dates(
        census_year=inputs.optional_number("CENSUS_YEAR"),
        target_year=inputs.optional_number("TARGET_YEAR"),
        growth_percent=inputs.optional_number("GROWTH_RATE"),
        growth_field=inputs.field("GROWTH_FIELD"),
        other_censuses=inputs.text("OTHER_CENSUSES"),
    )
