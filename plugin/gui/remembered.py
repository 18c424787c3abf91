"""The form's settings, kept in the QGIS project. docs/formats.md describes the entry."""

from __future__ import annotations

import json
from contextlib import suppress
from enum import Enum
from html import escape
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QObject

from ..engine.runtime.language import tr
from .controls import File
from .form import Form
from .questions.answers import TITLES, Known, Where, implied_by

SCOPE, KEY, FORMAT_VERSION = "hearth", "form", 3
EARLIER_DEFAULT = 5  # people per dwelling, which formats 1 and 2 stored whether or not the user had chosen it
# A project from someone else must not send this machine's work to their cluster.
NOT_KEPT = ("SCHEDULER",)


def _answers_in(entry: dict[str, Any]) -> list[Enum]:
    """Format 1 has no answers. It gets those under which its inputs run as they did."""
    if entry["format"] == 1:
        return implied_by(entry["values"])
    questions = {question.__name__.lower(): question for question in TITLES}
    return [questions[question][answer] for question, answer in entry["answers"].items()]


def _holds_earlier_default(entry: dict[str, Any]) -> bool:
    """Whether its people per dwelling was never chosen. Beside a share inhabited of the user's own, it probably was."""
    values = entry["values"]
    is_untouched = values.get("PEOPLE_PER_DWELLING") == EARLIER_DEFAULT and values.get("INHABITED", 100) == 100
    return entry["format"] < 3 and is_untouched


def _earlier_default_note() -> str:
    return tr(
        "This project was saved with the earlier default of 5 people per dwelling. Hearth now goes by the buildings' "
        "size and surroundings, so a new run will differ. To keep 5, type it in."
    )


class Remembered(QObject):
    """Writes the form into the project as that is saved, and fills it in as one is opened."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self._form = form
        project = QgsProject.instance()
        project.writeProject.connect(self.keep)
        project.readProject.connect(self.restore)
        project.cleared.connect(self.restore)
        self.restore()

    def keep(self, *_: Any) -> None:
        """Write the form into the project."""
        form = self._form
        project = QgsProject.instance()
        values = {
            name: project.writePath(path)
            if isinstance(control, File) and (path := control.value())
            else control.value()
            for name, control in form.controls.items()
            if name not in NOT_KEPT
        }
        answers = form.interview.settled()
        if values["ZONES"]:  # a district that has been fetched is a layer like any other
            answers = [Where.LAYER if answer is Where.DISTRICT else answer for answer in answers]
        entry = {
            "format": FORMAT_VERSION,
            "answers": {type(answer).__name__.lower(): answer.name for answer in answers},
            "values": values,
            "folder": project.writePath(str(form.save_folder())),
            "selected_only": form.selected_only.isChecked(),
            "outlines": form.outlines.isChecked(),
        }
        project.writeEntry(SCOPE, KEY, json.dumps(entry))

    def restore(self, *_: Any) -> None:
        """Fill in the form from the project, with defaults for whatever that does not say."""
        form = self._form
        project = QgsProject.instance()
        form.fill({})
        form.outlines.setChecked(False)
        form.follow_project_folder()
        with suppress(ValueError, TypeError, KeyError, AttributeError):  # no entry, or one that was edited by hand
            entry = json.loads(project.readEntry(SCOPE, KEY)[0])
            values = {
                name: project.readPath(value) if isinstance(form.controls.get(name), File) and value else value
                for name, value in entry["values"].items()
                if name not in NOT_KEPT
            }
            if _holds_earlier_default(entry):
                del values["PEOPLE_PER_DWELLING"]
            form.fill(values, _answers_in(entry))
            if _holds_earlier_default(entry) and form.interview.known.answer is Known.NOTHING:
                form.told.emit(escape(_earlier_default_note()))
            form.folder.setFilePath(project.readPath(entry["folder"]))
            form.selected_only.setChecked(entry["selected_only"])
            form.outlines.setChecked(entry["outlines"])
        form.follow_project()
