"""The words by which an export's columns and answers are known: those of Hearth's form, and other usual ones."""

from __future__ import annotations

import re
from functools import lru_cache

from ..census.counts import text_of
from ..census.groups import UNDER_FIVE
from ..census.words import folded
from ..runtime.language import CATALOGUES, read_catalogue
from . import fields

IDENTIFIER = "identifier"
REVIEW = "review"
START = "start"

# Besides a question's own name and label. KoBo's and ODK's own columns come first where both may be there.
OTHER_NAMES = {
    fields.PLOT: "plot_id, plot_no, plot_number, plot_code, plot_name, cluster, cluster_id, grappe, parcelle, parcela",
    fields.PEOPLE: "hh_size, hhsize, household_size, household_members, hh_members, members, residents, persons, "
    "num_people, number_of_people, total_people, taille_menage, taille_du_menage, personnes, personas",
    fields.STATUS: "hh_status, household_status, dwelling_status, occupancy, outcome, result, statut, estado",
    fields.LOCATION: "gps, geopoint, hh_gps, hh_location, coordinates",
    UNDER_FIVE: "under5, under_five, u5, children_under_5, children_under5, children_under_five",
    IDENTIFIER: "rootUuid, _uuid, instanceID, KEY",
    REVIEW: "_validation_status, ReviewState",
    START: "starttime, start_time",
}
OTHER_ANSWERS = {
    fields.INTERVIEWED: "completed, complete, occupied, inhabited, present, consent, consented, habite, ocupada",
    fields.REFUSED: "refusal, refuse, refuses, declined, no_consent, refus, rechazo",
    fields.ABSENT: "away, not_home, not_at_home, nobody_home, nobody_at_home, no_one_home, locked, ausente",
    fields.EMPTY: "vacant, unoccupied, uninhabited, abandoned, destroyed, vide, inhabite, vacia, desocupada",
    fields.NOT_HOME: "not_dwelling, non_residential, not_residential, not_a_home",
}
REJECTED = {"rejected", "not_approved", "validation_status_not_approved"}
GROUP_SEPARATOR = re.compile(r"[/.:-]")


def key_of(text: object) -> str:
    """Text without its case, accents and punctuation."""
    return "_".join(re.findall(r"[^\W_]+", folded(text_of(text))))


def keys_of_header(header: str) -> list[str]:
    """The whole header, and then what is left after each group's prefix."""
    starts = [0, *(separator.end() for separator in GROUP_SEPARATOR.finditer(header))]
    return [key_of(header[start:]) for start in starts]


@lru_cache(maxsize=1)
def _catalogues() -> list[dict[str, str]]:
    return [read_catalogue(path.stem.removeprefix("hearth_")) for path in sorted(CATALOGUES.glob("hearth_*.ts"))]


def _keys(name: str, label: str, others: str) -> list[str]:
    """The form may have been written in another language than the export is read in."""
    labels = [label, *(catalogue.get(label, "") for catalogue in _catalogues())] if label else []
    return list(filter(None, map(key_of, [name, *labels, *others.split(",")])))


def names_of(question: str) -> list[str]:
    """The keys of the headers that a question may go by, the surest first."""
    own = "" if question in (IDENTIFIER, REVIEW) else question
    others = f"{fields.AGES}_{question}" if question in fields.AGE_GROUPS else OTHER_NAMES.get(question, "")
    return _keys(own, fields.QUESTION_LABELS.get(question, ""), others)


def statuses() -> dict[str, str]:
    """The status that each answer's key means."""
    return {
        key: status
        for status, label in fields.STATUS_LABELS.items()
        for key in _keys(status, label, OTHER_ANSWERS.get(status, ""))
    }
