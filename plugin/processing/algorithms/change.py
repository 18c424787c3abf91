"""hearth:change."""

from __future__ import annotations

from typing import Any

from ...engine.buildings.choices import Choices, Quality
from ...engine.population.settings import Settings
from ...engine.request import LIMITS
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress
from ...installation.folders import own_folder
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import (
    building_data,
    choice,
    model_file,
    number,
    polygon_output,
    polygons,
    raster,
    raster_output,
    switch,
)

FIGURES = {
    "BUILDINGS_GAINED": tr("Buildings gained"),
    "BUILDINGS_LOST": tr("Buildings lost"),
    "PEOPLE_GAINED": tr("People gained"),
    "PEOPLE_LOST": tr("People lost"),
    "PEOPLE_NET": tr("Net people"),
    "TOTAL": tr("People at the second date"),
}
ENDINGS = ("", "_LOW", "_HIGH")


class ChangeBetweenDates(HearthAlgorithm):
    """Buildings and people gained and lost."""

    NAME = "change"
    TITLE = tr("Change between two dates")
    HELP = tr(
        "Maps the buildings and people gained and lost between two dates, on the ground that was seen both times, with "
        "90% intervals. Each date is a building grid, an image or a layer of footprints. A shift of up to 30 m, or "
        "another season or exposure, is not taken for change.\n"
        "With the population grid of the first date, it also makes that of the second, which every planning tool takes."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        date_help = tr("A building grid, an image or footprints. For several images, run 'Detect buildings' first.")
        self.add(building_data("BEFORE", tr("First date"), optional=False), date_help)
        self.add(building_data("AFTER", tr("Second date"), optional=False), date_help)
        self.add(polygons("ZONES", tr("Zones")), tr("Each gets its own figures, and the totals are theirs."))
        self.add(
            polygons("MAPPED_AREA", tr("Mapped area")),
            tr("Where both dates' footprints are complete. Left empty: the land among each one's buildings."),
        )
        self.add(
            raster("POPULATION", tr("Population grid of the first date"), optional=True),
            tr("'People per cell' from an earlier run. Left empty, the people in a building are assumed."),
        )
        self.add(
            switch("CAMP", tr("A camp of shelters")),
            tr("With no counts: tents and shelters hold far more people for their size than houses do."),
        )
        for parameter, help_text in (
            (
                number("PEOPLE_PER_DWELLING", tr("People per dwelling"), None, *LIMITS["people_per_dwelling"]),
                tr("Your own figure, for when there is no population grid."),
            ),
            (choice("QUALITY", tr("Quality"), Quality), tr("Of detection, for a date that is an image.")),
            (model_file("MODEL", tr("Model file")), tr("A taught model, for a date that is an image.")),
        ):
            self.add(parameter, help_text, advanced=True)
        self.add(polygon_output("CHANGED", tr("Changed buildings")), tr("An outline for each roof gained or lost."))
        self.add(polygon_output("CHANGES", tr("Change by zone")), tr("The zones, with their figures and intervals."))
        self.add(raster_output("CHANGE", tr("Change map")), tr("Buildings and people gained and lost, by cell."))
        self.add(
            raster_output("POPULATION_AFTER", tr("People per cell, second date")),
            tr("Made if the first date's population grid is given."),
        )
        made_help = tr("The building grid, unless one was given.")
        self.add(raster_output("BEFORE_GRID", tr("Buildings, first date")), made_help)
        self.add(raster_output("AFTER_GRID", tr("Buildings, second date")), made_help)
        self.add_report()
        for name, label in FIGURES.items():
            labels = (label, tr("{figure}, low", figure=label), tr("{figure}, high", figure=label))
            self.add_numbers({name + ending: text for ending, text in zip(ENDINGS, labels)})

    def gather(self, inputs: Inputs) -> Work:
        from ...engine.two_dates import TwoDates, compare_two_dates  # needs scipy

        before, after = inputs.building_data("BEFORE"), inputs.building_data("AFTER")
        if not before or not after:
            raise HearthError(tr("Choose the first date and the second."))
        population = inputs.raster("POPULATION")
        dates = TwoDates(
            before=before,
            after=after,
            zones=inputs.features("ZONES"),
            population=population.path if population else None,
            mapped_area=inputs.features("MAPPED_AREA"),
            choices=Choices(model=inputs.file("MODEL"), quality=inputs.choice("QUALITY", Quality)),
            settings=Settings(
                people_per_dwelling=inputs.optional_number("PEOPLE_PER_DWELLING"), camp=inputs.switch("CAMP")
            ),
            unfinished=own_folder("unfinished"),
        )

        def work(outputs: Outputs, progress: Progress) -> None:
            whole = compare_two_dates(dates, outputs, progress).whole
            later = [(whole.after.people, whole.after.low, whole.after.high)] if whole.after else []
            outputs.results.update({name + ending: None for name in FIGURES for ending in ENDINGS})
            for name, figure in zip(FIGURES, [*whole.buildings, *whole.people, whole.net_people, *later]):
                outputs.results.update({name + ending: float(values[0]) for ending, values in zip(ENDINGS, figure)})

        return work
