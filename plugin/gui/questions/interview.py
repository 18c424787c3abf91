"""The three questions together: which inputs count under their answers, and what is suggested until the user says."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

from qgis.core import QgsProject

from ..layer_uses import is_fetched
from . import suggestions
from .answers import DETECTING, NEED_FIELDS, NEEDS, ONLY_UNDER, WITHOUT_FIELDS, Known, Source, Where
from .drawing import drawn_layer
from .question import Question


class Interview:
    """Reads and sets the form's `controls`, which are by parameter of hearth:estimate."""

    def __init__(self, controls: Mapping[str, Any]) -> None:
        self._controls = controls
        self.where = Question(1, Where)
        self.source = Question(2, Source)
        self.known = Question(3, Known)
        self.questions: dict[type[Enum], Question] = {Where: self.where, Source: self.source, Known: self.known}
        self._zones_under: dict[Where, str | None] = {}

    def answers(self) -> list[Any]:
        """The answer to each question."""
        return [question.answer for question in self.questions.values()]

    def settle(self, answers: Iterable[Enum]) -> None:
        """Give these answers as the user would."""
        for answer in answers:
            self.questions[type(answer)].choose(answer, settled=True)

    def settled(self) -> list[Any]:
        """The answers that are the user's own."""
        return [question.answer for question in self.questions.values() if question.is_settled]

    def start_again(self, answers: Iterable[Enum]) -> None:
        """Suggest these answers, and those of an empty project for the other questions."""
        self._zones_under.clear()
        for answer in (Where.DISTRICT, Source.OPEN_DATA, Known.NOTHING, *answers):
            self.questions[type(answer)].choose(answer)

    def counts(self, name: str) -> bool:
        """Whether an input has any part in a run under the present answers."""
        return name not in ONLY_UNDER or not ONLY_UNDER[name].isdisjoint(self.answers())

    def _given(self, *names: str) -> bool:
        return any(self._controls[name].value() for name in names)

    def missing(self) -> list[str]:
        """What the answers still need, as requests to the user."""
        needs = [need for answer in self.answers() for need in NEEDS.get(answer, [])]
        return [request for names, request in needs if not self._given(*names)]

    def note_zones(self) -> None:
        """Remember the boundaries, for when the user comes back to this answer."""
        self._zones_under[self.where.answer] = self._controls["ZONES"].value()

    def follow_where(self) -> None:
        """Put in the boundaries that belong to the first answer."""
        zones = self._controls["ZONES"]
        layer_id = self._zones_under.get(self.where.answer)
        if self.where.answer is Where.LAYER:
            fetched = self._zones_under.get(Where.DISTRICT)
            layer_id = layer_id or fetched or suggestions.likely_boundaries(zones.offered())
        elif self.where.answer is Where.DRAWN:
            drawn = drawn_layer()
            layer_id = None if drawn is None else drawn.id()
        zones.set_value(layer_id)
        self.follow_zones()

    def follow_zones(self) -> None:
        """Allow counts by zone only where there are zones to hold them, and suggest a field if one looks like it."""
        has_fields = self.where.answer not in WITHOUT_FIELDS
        for answer in NEED_FIELDS:
            self.known.buttons[answer].setEnabled(has_fields)
        if self.known.answer in NEED_FIELDS and not has_fields:
            self.known.choose(Known.NOTHING)
        if not self.known.is_settled:
            has_counts = self._given("POPULATION_FIELD") or suggestions.may_hold_counts(
                self._controls["ZONES"].currentLayer()
            )
            self.known.choose(Known.FIELD if has_fields and has_counts else Known.NOTHING)

    def follow_source(self) -> None:
        """Fill the second answer's empty inputs, where the project leaves no doubt."""
        answer = self.source.answer
        imagery = self._controls["IMAGERY"]
        footprints = self._controls["BUILDING_DATA"]
        raster = self._controls["BUILDINGS"]
        if answer in DETECTING and not self._given("IMAGERY", "SCENES"):
            candidates = suggestions.likely_imagery(imagery.offered()) or [layer.id() for layer in imagery.offered()]
            if len(candidates) == 1:
                imagery.set_value(candidates)
        if self.counts("BUILDING_DATA") and not footprints.value():
            footprints.set_value(suggestions.likely_footprints(footprints.offered()) or self._only_layer_in(footprints))
        if answer is Source.RASTER and not raster.value():
            raster.set_value(self._only_layer_in(raster) or suggestions.likely_building_raster(raster.offered()))

    def _only_layer_in(self, control: Any) -> str | None:
        layer_ids = [layer.id() for layer in control.offered() if layer.id() != self._controls["ZONES"].value()]
        return layer_ids[0] if len(layer_ids) == 1 else None

    def _likely_source(self) -> Source:
        has_imagery = suggestions.likely_imagery(self._controls["IMAGERY"].offered())
        if suggestions.likely_footprints(self._controls["BUILDING_DATA"].offered()):
            return Source.BOTH if has_imagery else Source.FOOTPRINTS
        if has_imagery:
            return Source.IMAGERY
        has_raster = suggestions.likely_building_raster(self._controls["BUILDINGS"].offered())
        return Source.RASTER if has_raster else Source.OPEN_DATA

    def drop_fetched_source(self) -> None:
        """Buildings and imagery that were fetched for one district are of no use in the next."""
        imagery = self._controls["IMAGERY"]
        footprints = self._controls["BUILDING_DATA"]
        layers = map(QgsProject.instance().mapLayer, filter(None, [*imagery.value(), footprints.value()]))
        fetched = {layer.id() for layer in layers if layer is not None and is_fetched(layer)}
        if not fetched:
            return
        self.source.choose(Source.OPEN_DATA, settled=True)
        imagery.set_value([layer_id for layer_id in imagery.value() if layer_id not in fetched])
        if footprints.value() in fetched:
            footprints.set_value(None)

    def follow_project(self) -> None:
        """Answer from the project's layers what the user has left open. An input that is filled in stays."""
        likely_source = self._likely_source()
        if not self.source.is_settled:
            self.source.choose(likely_source)
        self.follow_source()
        if self._given("ZONES"):
            return
        if not self.where.is_settled:
            if suggestions.likely_boundaries(self._controls["ZONES"].offered()):
                self.where.choose(Where.LAYER)
            else:
                self.where.choose(Where.DISTRICT if likely_source is Source.OPEN_DATA else Where.EXTENT)
        self.follow_where()
