"""The names that a survey's plots and its form share with whatever reads them back. docs/survey.md lists them."""

from __future__ import annotations

from ..runtime.language import stored, tr

# The fields of the layer of plots. None is longer than a shapefile allows.
PLOT = "plot"
ROLE = "role"
KIND = "kind"
STRATUM = "stratum"
PROBABILITY = "prob"
WEIGHT = "weight"
SIZE = "size"
SIZE_SUM = "size_sum"
OF_PLOTS = "of_plots"
DRAWN = "drawn"
BUILDINGS = "buildings"
AREA_M2 = "area_m2"
ZONE = "zone"
PEOPLE = "people"
NOTE = "note"
DRAW = "draw"  # a code for these very plots, which their form carries too

MAIN = stored("main")
SPARE = stored("spare")

LARGE_ROOFS = stored("large roofs")
DENSE = stored("dense")
VILLAGE = stored("village")
SCATTERED = stored("scattered")
NONE_FOUND = stored("none found")
KINDS = (LARGE_ROOFS, DENSE, VILLAGE, SCATTERED, NONE_FOUND)  # each is most like those beside it
JOINER = " + "  # between the kinds of one stratum

FORM_SHEETS = ("settings", "choices", "survey")
# The form's questions, with PLOT, PEOPLE and DRAW.
TEAM = "team"
STATUS = "status"
LOCATION = "location"
AGES = "ages"  # the group that holds AGE_GROUPS
REMARKS = "remarks"
AGE_GROUPS = {
    "f_00_04": stored("Girls under 5"),
    "m_00_04": stored("Boys under 5"),
    "f_05_14": stored("Girls of 5 to 14"),
    "m_05_14": stored("Boys of 5 to 14"),
    "f_15_49": stored("Women of 15 to 49"),
    "m_15_49": stored("Men of 15 to 49"),
    "f_50_plus": stored("Women of 50 or more"),
    "m_50_plus": stored("Men of 50 or more"),
}
QUESTION_LABELS = {
    TEAM: stored("Team"),
    PLOT: stored("Plot"),
    STATUS: stored("What did you find?"),
    LOCATION: stored("Position"),
    PEOPLE: stored("How many people slept here last night?"),
    AGES: stored("Sex and age"),
    **AGE_GROUPS,
    REMARKS: stored("Remarks"),
}

# The answers to STATUS.
INTERVIEWED = "interviewed"
REFUSED = "refused"
ABSENT = "absent"
EMPTY = "empty"
NOT_HOME = "not_a_dwelling"
PLOT_EMPTY = "plot_empty"
PLOT_UNREACHABLE = "plot_unreachable"
STATUS_LABELS = {
    INTERVIEWED: stored("A household that agrees to answer"),
    REFUSED: stored("A household that refuses"),
    ABSENT: stored("Lived in, but nobody is at home"),
    EMPTY: stored("An empty dwelling"),
    NOT_HOME: stored("Not a dwelling"),
    PLOT_EMPTY: stored("The whole plot has no dwelling"),
    PLOT_UNREACHABLE: stored("The plot cannot be reached"),
}


def stratum_in_words(stratum: str) -> str:
    """A stratum's name in the user's language."""
    return JOINER.join(map(tr, stratum.split(JOINER)))
