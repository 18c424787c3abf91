"""Giving a verdict on each area where Hearth disagrees with other settlement layers."""

from __future__ import annotations

from functools import partial
from html import escape
from typing import Any

from qgis.core import QgsFeatureRequest, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtWidgets import QGridLayout, QPushButton, QTextBrowser, QVBoxLayout

from ..engine.runtime.language import tr
from ..engine.validation.agreement import VERDICTS
from .runner import Runner
from .stepper import Stepper


class ReviewPanel(Stepper):
    """Steps through the topmost layer of disagreements, with a button for each verdict."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas, "DISAGREEMENTS")
        self.runner: Runner | None = None
        self.totals = QTextBrowser()
        grid = QGridLayout()
        self.verdict_buttons = {verdict: QPushButton(tr(verdict).capitalize()) for verdict in VERDICTS}
        for index, (verdict, button) in enumerate(self.verdict_buttons.items()):
            button.clicked.connect(partial(self._judge, verdict))
            grid.addWidget(button, *divmod(index, 2))
        layout = QVBoxLayout(self)
        layout.addWidget(self.detail)
        layout.addLayout(self.buttons)
        layout.addLayout(grid)
        layout.addWidget(self.totals)

    def load(self, layer: QgsVectorLayer | None) -> list[int]:
        """Take in a new layer, and return its areas, the largest first."""
        self.totals.clear()
        if layer is None:
            return []
        self._add_up(layer)
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry).addOrderBy("km2", False)
        return [feature.id() for feature in layer.getFeatures(request)]

    def describe(self, rows: list[int]) -> None:
        """Say what the selected area is, and any verdict that it has."""
        for button in self.verdict_buttons.values():
            button.setEnabled(len(rows) == 1)
        if self.layer is None:
            self.detail.setText(tr("Run 'Agreement with other settlement layers' to get areas to review."))
        elif len(rows) != 1:
            self.detail.setText(
                tr("{count:,} areas, largest first. Press Next, and judge Hearth by the imagery.", count=len(self.ids))
            )
        else:
            area = self.layer.getFeature(self.ids[rows[0]])
            verdict = tr(" Marked {verdict}.", verdict=tr(area["verdict"])) if area["verdict"] else ""
            self.detail.setText(
                escape(
                    tr(
                        "{rows} of {count:,}: {km2:.3f} km², settled in {kind}.{verdict}",
                        rows=rows[0] + 1,
                        count=len(self.ids),
                        km2=area["km2"],
                        kind=tr(area["kind"]),
                        verdict=verdict,
                    )
                )
            )

    def _judge(self, verdict: str, *_: Any) -> None:
        layer = self.layer
        (row,) = self.selected_rows()
        if layer is None:
            return
        in_session = layer.isEditable()  # the user's own, which is theirs to save
        changed = (in_session or layer.startEditing()) and layer.changeAttributeValue(
            self.ids[row], layer.fields().indexOf("verdict"), verdict
        )
        if not (changed and (in_session or layer.commitChanges())):
            self.detail.setText(tr("The verdict could not be saved. Check that the layer's file can be written to."))
            return
        self._add_up(layer)
        self.step(1)
        self.describe(self.selected_rows())

    def shut_down(self) -> None:
        """Stop adding up."""
        if self.runner:
            self.runner.cancel(wait=True)

    def _add_up(self, layer: QgsVectorLayer) -> None:
        if self.runner:
            self.runner.cancel()
        self.runner = Runner("hearth:verdicts", {"DISAGREEMENTS": layer.id()})
        self.runner.answer_in(self.totals)
