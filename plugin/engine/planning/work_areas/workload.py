"""The supplies and the time that serving an area's people takes."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...grids.query import PopulationGrid
from ...grids.tally import Totals
from ...runtime.errors import HearthError, listing
from ...runtime.language import tr


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


class Workload(NamedTuple):
    """What serving people takes. `group` names those served, as in the fields est_…; by default everybody is."""

    supplies_a_person: float | None = None
    people_a_team_day: float | None = None
    group: str = ""

    def on(self, grid: PopulationGrid) -> Workload:
        """With the group spelled as this grid has it. Stops if it has no such group."""
        groups = list(grid.zones.group_shares) if grid.zones else []
        if not self.group or self.group in groups:
            return self
        spellings = {_plain(spelling): group for group in groups for spelling in (group, f"est_{group}")}
        if _plain(self.group) not in spellings:
            raise HearthError(
                tr(
                    "'{grid}' has no group called '{group}' (it has {groups}). Choose one that it has, add this one "
                    "as a target group, or leave the group empty to serve everybody.",
                    grid=grid.name,
                    group=self.group,
                    groups=listing(groups, 50) or tr("none"),
                )
            )
        return self._replace(group=spellings[_plain(self.group)])

    def fields(self, totals: Totals) -> dict[str, NDArray[np.floating]]:
        """Supplies are rounded up to whole ones, and team-days to tenths."""
        served = totals.groups[self.group] if self.group else totals.people
        fields = {}
        if self.supplies_a_person:
            fields["supplies"] = np.ceil(np.round(served * self.supplies_a_person, 3))
        if self.people_a_team_day:
            fields["team_days"] = np.ceil(np.round(10 * served / self.people_a_team_day, 3)) / 10
        return fields
