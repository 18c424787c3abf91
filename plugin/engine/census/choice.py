"""Choosing the sheet and keys: on Hearth's own only where one choice is clearly right."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .count_column import claim_of, count_columns
from .counts import text_of
from .keys import Side, key_text
from .matching import Evidence, Match, TableSide, find_matches
from .table import Sheet, read_sheets
from .words import CountClaim, folded

RIVAL_SHARE = 0.8  # a match that finds this share of the best one's zones is a rival; chosen, not fitted


@dataclass(frozen=True)
class TableChoice:
    """A table of counts. Whatever is left empty is worked out from the contents; a key of two columns is `A + B`."""

    path: Path
    sheet: str = ""
    key: str = ""
    zone_key: str = ""
    count_column: str = ""

    @property
    def names_keys(self) -> bool:
        """Whether the user has vouched for the match, by naming both its keys."""
        return bool(self.key and self.zone_key)


def chosen_sheets(choice: TableChoice) -> list[Sheet]:
    """The named sheet, or else all of them."""
    sheets = read_sheets(choice.path)
    if choice.sheet:
        chosen = [sheet for sheet in sheets if folded(text_of(sheet.name)) == folded(text_of(choice.sheet))]
        if not chosen:
            raise CensusError(
                tr(
                    "'{path}' has no sheet '{sheet}'. Choose one of {names}.",
                    path=choice.path.name,
                    sheet=choice.sheet,
                    names=listing([sheet.name for sheet in sheets], 20),
                )
            )
        return chosen
    return sheets


def all_matches(zones: Side, choice: TableChoice) -> list[Match]:
    """The matches in every sheet that the choice allows, best first. Sheets with no counts come last."""
    zone_key = zones.named_key(choice.zone_key) if choice.zone_key else ()
    matches, faults = [], []
    sheets = chosen_sheets(choice)
    for table in map(TableSide, sheets):
        try:
            table_key = table.named_key(choice.key) if choice.key else ()
        except CensusError as fault:
            faults.append(fault)
        else:
            matches += find_matches(zones, table, zone_key, table_key)
    if len(faults) == len(sheets):
        raise faults[-1]
    return sorted(matches, key=lambda match: (_is_sound(match), _has_counts(match, choice), match.rank), reverse=True)


def _is_sound(match: Match) -> bool:
    return match.evidence > Evidence.CHANCE and match.tells_apart


def _has_counts(match: Match, choice: TableChoice) -> bool:
    """False for a sheet such as a list of codes, or of households."""
    sheet = match.sheet
    if match.dimensions:
        return True
    if choice.count_column:
        return folded(text_of(choice.count_column)) in map(folded, sheet.columns)
    return any(claim_of(sheet, column) > CountClaim.OTHER for column in count_columns(sheet, match.table_key))


def _described(matches: Sequence[Match]) -> str:
    return listing([f"{key_text(match.zone_key)} = {key_text(match.table_key)}" for match in matches])


def encoding_hint(sheet: Sheet) -> str:
    """A sentence to end a message with, where names may have failed to match because of the file's encoding."""
    if not sheet.is_windows_text:
        return ""
    return tr(" The file was read as Windows-1252; if its names look wrong, save it as CSV (UTF-8).")


def _no_match(zones: Side, choice: TableChoice) -> CensusError:
    sheets = chosen_sheets(choice)
    theirs = tr("No value of '{table_key}'", table_key=choice.key) if choice.key else tr("No column")
    ours = tr("the field '{zone_key}'", zone_key=choice.zone_key) if choice.zone_key else tr("a field")
    return CensusError(
        tr(
            "{theirs} in {names} matches {ours} of the boundaries. Check that both are for the same level of zones, "
            "and choose the table's code column and the boundaries' code field. The table has {columns}, and "
            "the boundaries have {fields}.",
            theirs=theirs,
            names=listing([sheet.name for sheet in sheets]),
            ours=ours,
            columns=listing(list(dict.fromkeys(column for sheet in sheets for column in sheet.columns)), 10),
            fields=listing(list(zones.sheet.columns), 10),
        )
        + encoding_hint(sheets[0])
    )


def misnamed_zones(match: Match) -> str:
    """Some of the zones that a match gives to rows of other names, each as `zone = row`."""
    field, column = match.name_columns or ("", "")
    pairs = [(zone, row) for zone in match.misnamed if (row := match.rows[zone]) is not None]
    return listing(
        [f"{match.zones.written((field,), zone)} = {match.table.written((column,), row)}" for zone, row in pairs]
    )


def _by_chance(match: Match) -> CensusError:
    if match.misnamed:
        return CensusError(
            tr(
                "The codes {keys} match in '{sheet}', but the names do not: {names}. Check that the table is for these "
                "boundaries, and choose the table's code column and the boundaries' code field.",
                keys=_described([match]),
                sheet=match.sheet.name,
                names=misnamed_zones(match),
            )
            + encoding_hint(match.sheet)
        )
    return CensusError(
        tr(
            "Only {keys} matches in '{sheet}', and these may be mere row numbers. If they do mean the same zones, "
            "choose them as the table's code column and the boundaries' code field.",
            keys=_described([match]),
            sheet=match.sheet.name,
        )
    )


def _disagree(match: Match, other: Match) -> bool:
    return any(a != b and None not in (a, b) for a, b in zip(match.rows, other.rows))


def best_match(zones: Side, matches: Sequence[Match], choice: TableChoice) -> Match:
    """The first of `all_matches`, if nothing casts doubt on it."""
    if not matches:
        raise _no_match(zones, choice)
    best = matches[0]
    if best.evidence is Evidence.CHANCE and not choice.names_keys:
        raise _by_chance(best)
    rivals = [
        match
        for match in matches[1:]
        if _is_sound(match) >= _is_sound(best) and _has_counts(match, choice) >= _has_counts(best, choice)
        if match.evidence >= best.evidence
    ]
    # Towns share their districts' names, so names that match in two sheets do not say which level the zones are.
    least = len(best.shared) * (0.5 if best.evidence is Evidence.NAMES else RIVAL_SHARE)
    rivals = [match for match in rivals if len(match.shared) >= least]
    sheets = list(dict.fromkeys(match.sheet.name for match in (best, *rivals)))
    if len(sheets) > 1:
        raise CensusError(
            tr("The sheets {names} all match the boundaries. Choose the sheet.", names=listing(sheets, 20))
        )
    if conflicting := [
        match for match in rivals if _is_sound(best) and not match.repeated_rows and _disagree(best, match)
    ]:
        raise CensusError(
            tr(
                "'{sheet}' matches the boundaries in ways that disagree: {keys}. Choose the table's code column "
                "and the boundaries' code field.",
                sheet=best.sheet.name,
                keys=_described([best, *conflicting]),
            )
        )
    return best
