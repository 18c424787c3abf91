"""What a table says it is about, away from its headers: in its title, its name, or a cell that every row repeats."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from .counts import is_number
from .table import Sheet
from .words import (
    AGE,
    EXTENT,
    FEMALE,
    FILLER,
    HOUSEHOLDS,
    MALE,
    NAME,
    PART,
    PEOPLE,
    RATIO,
    RURAL,
    URBAN,
    CountClaim,
    count_claim,
    folded,
    is_all,
    is_subgroup,
    qualifiers,
    words_of,
)

# A census's own name speaks of people and homes, whatever the table holds.
CENSUS_NAME = re.compile(
    r"(?:\w+ )*(?:population(?: (?:and|&) housing)?|housing and population) census"
    r"|census of population(?: and housing)?"
    r"|(?:recensement|censos?)(?: \w+)? d[ea](?: la)? (?:population|poblacion|populacao)"
    r"(?:(?:, hogares)? (?:et|y|e) (?:d[eau] )?(?:l.)?(?:habitat\w*|habitacao|viviendas?|logements?))?"
)
PHRASE_END = re.compile(r"[.:;|] | [-–—] ")
REMARK = re.compile(r"\b(?:sources?|notes?|fuente|fonte|notas?) ?:.*?(?:\. |$)")
BREAKDOWN = re.compile(r"\b(?:by|par|por|selon|segun|segundo)\b.*")
LINK = re.compile(r"[,()]|\b(?:of|in|for|at|on|and|per|de|du|des|au|en|et|del|y|da|do|das|dos|em|no|na|e|d)\b")
AGE_LIMIT = re.compile(r"\b\d\d?\b")
TITLE_WORDS = frozenset({"table", "tableau", "cuadro", "tabla", "tabela", "quadro", "provisional", "final", "results"})
TITLE_WORDS |= {"data", "figures", "statistics", "distribution", "repartition", "distribucion", "size", "summary"}
GROUP_HEADERS = frozenset({"sex", "sexe", "sexo", "gender", "genre", "age", "edad", "idade"})
GROUP_HEADERS |= {"group", "groupe", "grupo"}
SUBJECT_HEADERS = GROUP_HEADERS | {"indicator", "indicateur", "indicador", "variable", "variavel", "series", "measure"}
SUBJECT_HEADERS |= {"milieu", "residence"}
SEXES = (FEMALE | MALE) - {"f", "m"}


def _phrases(sheet: Sheet) -> list[str]:
    """The title's phrases, without the census's name, the source, or what the figures are broken down by."""
    text = CENSUS_NAME.sub("", REMARK.sub("", folded(sheet.heading)))
    return [BREAKDOWN.sub("", phrase) for phrase in PHRASE_END.split(text)]


def _mentions(sheet: Sheet) -> Iterator[tuple[str, bool]]:
    """Each phrase of the title that speaks of people, and whether it means all of them."""
    for phrase in _phrases(sheet):
        words = words_of(phrase)
        narrowing = qualifiers(phrase) - TITLE_WORDS - RATIO - EXTENT - HOUSEHOLDS
        has_age_limit = bool(words & AGE - {"age", "ages"} and AGE_LIMIT.search(phrase))
        pieces = [words_of(piece) for piece in LINK.split(phrase)]
        for index, piece in enumerate(pieces):
            if piece & PEOPLE:
                # Past a link stands a place's name, unless it is "of women" or "in need".
                following = takewhile(lambda later: later <= SEXES | PART | FILLER, pieces[index + 1 :])
                yield phrase, not (piece.union(*following) & narrowing or has_age_limit)
        if not words & PEOPLE and narrowing & SEXES:
            yield phrase, False


def title_allows_total(sheet: Sheet, adds_up_sexes: bool) -> bool:
    """Whether a bare `Total` can be people: the title says so, or it names nothing else."""
    if any(is_everybody for _, is_everybody in _mentions(sheet)):
        return True
    title = " ".join(_phrases(sheet))
    name = words_of(sheet.name)
    if words_of(title) & HOUSEHOLDS or (name & HOUSEHOLDS and not name & PEOPLE):
        return False
    return adds_up_sexes or not qualifiers(title) - TITLE_WORDS


def narrowing_title(sheet: Sheet) -> str:
    """The title or sheet's name, if it is of only some of the people."""
    mentions = [is_everybody for _, is_everybody in _mentions(sheet)]
    if mentions:
        return "" if any(mentions) else sheet.heading
    narrowing = qualifiers(sheet.name) - {"csv", "tsv", "txt"}
    return sheet.name if narrowing and narrowing <= SEXES | URBAN | RURAL else ""


def uniform_cells(sheet: Sheet) -> dict[str, str]:
    """The columns that say the same of every row, such as a unit, with what they say."""
    samples = {column: set(sheet.sample(column)) for column in sheet.columns}
    return {column: texts.pop() for column, texts in samples.items() if len(texts) == 1}


def narrowing_cell(sheet: Sheet) -> tuple[str, str] | None:
    """The column and value to which a long table was filtered, if that is not all the people."""
    for column, text in uniform_cells(sheet).items():
        header = words_of(column)
        if header & SUBJECT_HEADERS and header <= SUBJECT_HEADERS | PEOPLE | FILLER | NAME | {"range"}:
            is_narrow = not (is_all(text) or is_number(text) or count_claim(text) is CountClaim.PEOPLE)
        elif header & GROUP_HEADERS:
            is_narrow = is_subgroup(text)
        else:
            narrowing = qualifiers(text)
            is_narrow = bool(narrowing) and narrowing <= HOUSEHOLDS | SEXES
        if is_narrow:
            return column, text
    return None
