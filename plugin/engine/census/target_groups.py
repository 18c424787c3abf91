"""Target groups that no census counted, as the user types them: "under five: 17%; pregnant women: 4,5 %"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping

from ..runtime.errors import CensusError
from ..runtime.language import tr

LONGEST_NAME = 59  # with est_ before it, PostgreSQL's limit for the name of a column
# Arabic and Chinese punctuation, and signs that tell one age group from another, which a field's name cannot hold.
PLAIN_MARKS = str.maketrans({"٪": "%", "٫": ".", "،": ",", "؛": ";", "、": ";", "。": ";", "\t": " "})
SIGN_WORDS = {"<=": "up to", "≤": "up to", ">=": "from", "≥": "from", "<": "under", ">": "over", "+": "plus"}
# A name that ends so has lost its age to the share, as in "under 5,17%".
NEEDS_AN_AGE = re.compile(r"(?:^|_)(?:under|over|below|above|than|from|up_to|de)$")
PERCENT_IN_WORDS = re.compile(r"(?<=\d) ?(?:per ?cent|pour ?cent|por ?ciento)\b", re.IGNORECASE)

NUMBER = r"(?P<number>\d+(?:[.,]\d+)?|[.,]\d+)"
PERCENT = rf"(?P<before>% ?)?{NUMBER}(?P<after> ?%)?"  # Turkish and Arabic put the sign first
ENTRY_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<name>[^%:]+?) ?[:=] ?{PERCENT}",  # under 5: 17%
        rf"(?P<name>[^%:]+?) ?\((?=.*%){PERCENT}\)",  # under 5 (17%)
        rf"(?P<name>[^%:]+?) (?=.*%){PERCENT}",  # under 5 17%
        rf"(?P<before>){NUMBER}(?P<after> ?%):? ?(?P<name>[^%:]+)",  # 17% under 5
    )
]
# A comma ends an entry unless it is a decimal mark, or stands in a name that has no share before it.
COMMA = re.compile(r"(?<!\d),(?!\d+ ?%)|,(?!\d)|(?<=%),")


def _plain(text: str) -> str:
    """With full-width and no-break forms made ordinary, and without the unseen marks of right-to-left text."""
    text = unicodedata.normalize("NFKC", text).translate(PLAIN_MARKS)
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return PERCENT_IN_WORDS.sub("%", visible)


def _unreadable(text: str) -> CensusError:
    return CensusError(
        tr(
            "Cannot read the target group '{text}'. Give each group a name and its share of all the people, such as: "
            "under five: 17%; pregnant women: 4%",
            text=text,
        )
    )


def _matched(entry: str) -> re.Match[str] | None:
    entry = " ".join(entry.split()).strip("\"'“”«»,. ")
    return next(filter(None, (form.fullmatch(entry) for form in ENTRY_FORMS)), None)


def _entries(text: str) -> Iterable[re.Match[str]]:
    for line in re.split(r"[;\r\n]", _plain(text)):
        pending: list[str] = []
        for part in filter(str.strip, COMMA.split(line)):
            pending.append(part)
            if entry := _matched(",".join(pending)):
                yield entry
                pending = []
        if pending:
            raise _unreadable(",".join(pending).strip())


def _field_name(typed: str) -> str:
    """Letters and digits of any script, in lower case, with one underscore for whatever stood between them."""
    for sign, word in SIGN_WORDS.items():
        typed = typed.replace(sign, f" {word} ")
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in typed.lower())
    name = "_".join("".join(kept).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise CensusError(
            tr(
                "'{name}' cannot name a target group. Use from 1 to {most} letters and digits.",
                name=typed.strip(),
                most=LONGEST_NAME,
            )
        )
    return name


def _share(entry: re.Match[str]) -> float:
    percent = float(entry["number"].replace(",", "."))
    if not 0 < percent <= 100:
        raise CensusError(tr("In '{text}', the share must be above 0% and at most 100%.", text=entry[0]))
    if percent <= 1 and not (entry["before"] or entry["after"]):
        raise CensusError(
            tr(
                "'{text}' could mean {small:g}% or {large:g}%. Write the share with a percent sign.",
                text=entry[0],
                small=percent,
                large=100 * percent,
            )
        )
    return percent / 100


def parse_target_groups(text: str, counted: Iterable[str] = ()) -> dict[str, float]:
    """Each group's share of all the people, from 0 to 1, by the name that follows est_ in its field.

    Groups may overlap, so the shares may add up to anything. None may take the name of a group that was `counted`.
    """
    counted_names = {name.lower() for name in counted}
    shares: dict[str, float] = {}
    for entry in _entries(text):
        name = _field_name(entry["name"])
        if NEEDS_AN_AGE.search(name):
            raise _unreadable(entry[0])
        if name in shares:
            raise CensusError(tr("The target group '{name}' is given twice. Keep one, or rename it.", name=name))
        if name in counted_names:
            raise CensusError(
                tr(
                    "The census already counts '{name}', zone by zone. Leave that target group out, or rename it.",
                    name=name,
                )
            )
        shares[name] = _share(entry)
    return shares


def as_typed(shares: Mapping[str, float]) -> str:
    """The text that `parse_target_groups` reads as these shares."""
    percents = {name: f"{100 * share:.8f}".rstrip("0").rstrip(".") for name, share in shares.items()}
    return "; ".join(f"{name.replace('_', ' ')}: {percent}%" for name, percent in percents.items())


def assumption_note(shares: Mapping[str, float]) -> str:
    """What a summary says of these groups."""
    return tr("These target groups are assumed to be the same share everywhere: {groups}.", groups=as_typed(shares))
