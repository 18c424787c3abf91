"""hearth:targetgroups."""

from __future__ import annotations

from typing import Any

from ...engine.census.target_groups import assumption_note
from ...engine.report.summary import Summary, number
from ...engine.report.words import group_name
from ...engine.runtime.language import stored, tr
from ...engine.runtime.progress import Progress
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import raster, raster_output, text


class TargetGroups(HearthAlgorithm):
    """Gives a finished population grid groups that no census counted."""

    NAME = "targetgroups"
    TITLE = tr("Add target groups")
    HELP = tr(
        "Copies a population grid with target groups that you give as shares of all the people, such as "
        "'under five: 17%'. Every table and layer that is made from the copy has a field for each.\n"
        "They replace any that were typed before. Groups from the census stay."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        self.add(raster("POPULATION", tr("Population grid")), tr("'People per cell' from an earlier run."))
        self.add(
            text("TARGET_GROUPS", tr("Target groups")),
            tr("Shares of all the people, such as: under five: 17%; pregnant women: 4%"),
        )
        self.add(raster_output("OUTPUT", tr("People per cell")), tr("The same grid, with the groups."))
        self.add_report()

    def gather(self, inputs: Inputs) -> Work:
        population = inputs.required_raster("POPULATION")
        typed = inputs.text("TARGET_GROUPS")

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.population.target_groups import copy_with_target_groups

            totals = copy_with_target_groups(population.path, typed, outputs.file("OUTPUT"))
            rows = [(group_name(name), number(people)) for name, people in totals.by_group.items()]
            summary = Summary(tr("{total:,.0f} people", total=totals.everybody), {tr("Groups"): rows} if rows else {})
            if totals.typed:
                summary.notes.append(assumption_note(totals.typed))
            summary.sheets[stored("Groups")] = {
                stored("Group"): [stored("Everybody"), *totals.by_group],
                stored("People"): [totals.everybody, *totals.by_group.values()],
            }
            outputs.summary(summary)

        return work
