"""The choice of whom a campaign serves: everybody, or one of a population grid's groups."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from qgis.core import QgsProcessingParameterDefinition
from qgis.PyQt.QtWidgets import QComboBox

from ...engine.runtime.errors import HearthError
from ...engine.runtime.faults import guarded
from ...engine.runtime.language import tr
from ...engine.runtime.packages import require
from ..layer_controls import Changed


class GroupChooser(QComboBox):
    """A control for a text parameter that names a group."""

    def __init__(self, parameter: QgsProcessingParameterDefinition, changed: Changed) -> None:
        super().__init__()
        self.addItem(tr("Everybody"), "")
        self.currentIndexChanged.connect(changed)

    def offer_groups_of(self, layer: Any) -> None:
        """The choice stays if this grid has that group. Else it is the first that was typed as a target, if any was."""
        chosen = self.value()
        targets: list[str] = []
        while self.count() > 1:
            self.removeItem(1)
        if layer is not None:
            with suppress(HearthError), guarded():  # the step itself will say what is wrong with the grid
                targets = self._add_groups(layer.source())
        self.set_value(chosen if chosen and self.findData(chosen) > 0 else next(iter(targets), None))

    def _add_groups(self, path: str) -> list[str]:
        """Returns those of them that were typed."""
        require("scipy")
        # These need scipy, which the plugin must load without.
        from ...engine.grids.query import PopulationGrid
        from ...engine.population.target_groups import RECORD_KEY
        from ...engine.report.words import group_name

        grid = PopulationGrid(path)
        for group in grid.zones.group_shares if grid.zones else ():
            self.addItem(group_name(group), group)
        return list(grid.record.get(RECORD_KEY, {}))

    def value(self) -> str | None:
        """The group's name in the grid, or None for everybody."""
        return self.currentData() or None

    def set_value(self, group: str | None) -> None:
        """Choose this group, or everybody if the grid has none such."""
        self.setCurrentIndex(max(self.findData(group or ""), 0))
