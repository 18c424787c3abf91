"""One question: its answers as radio buttons, over the inputs of the one that is chosen."""

from __future__ import annotations

from enum import Enum
from functools import partial
from html import escape
from typing import Any

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QGridLayout, QRadioButton, QWidget

from ...engine.runtime.language import tr
from ..rows import Section
from .answers import HINTS, TITLES

ANSWERS_A_ROW = 2


class Question(Section):
    """Until it `is_settled`, by the user or by a saved project, the form may suggest another answer."""

    clicked = pyqtSignal(object)  # the answer

    def __init__(self, number: int, answers: type[Enum]) -> None:
        choices = QWidget()
        super().__init__(f"{number}. {TITLES[answers]}", choices)
        self.is_settled = False
        self.buttons: dict[Any, QRadioButton] = {}
        grid = QGridLayout(choices)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        for index, answer in enumerate(answers):
            button = QRadioButton(tr(answer.value))
            button.setToolTip(f"<p>{escape(HINTS[answer])}</p>")
            button.setChecked(index == 0)
            button.clicked.connect(partial(self._clicked, answer))
            grid.addWidget(button, *divmod(index, ANSWERS_A_ROW))
            grid.setColumnStretch(index % ANSWERS_A_ROW, 1)
            self.buttons[answer] = button

    @property
    def answer(self) -> Any:
        """The member of its enum that is chosen."""
        return next(answer for answer, button in self.buttons.items() if button.isChecked())

    def choose(self, answer: Enum, settled: bool = False) -> None:
        """Tick this answer, without the signal of a click."""
        self.buttons[answer].setChecked(True)
        self.is_settled = settled

    def _clicked(self, answer: Enum, *_: Any) -> None:
        self.is_settled = True
        self.clicked.emit(answer)
