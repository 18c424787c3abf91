"""What to call each zone in a message or a table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..runtime.language import tr

REMARKS = ("unscored", "cause", "pop_note", "pop_basis")
NAME_HINTS = ("name", "nom", "_en", "cod", "id", "")


def name_field(columns: Mapping[str, Sequence[object]], count: int) -> str | None:
    """The text field that best tells these `count` features apart, if any does."""

    def fitness(field: str) -> tuple[bool, int]:
        hint = next(rank for rank, hint in enumerate(NAME_HINTS) if hint in field.lower())
        return len(set(map(str, columns[field]))) > 0.8 * count, -hint

    texts = [
        field
        for field, values in columns.items()
        if field not in REMARKS and any(isinstance(value, str) for value in values)
    ]
    best = max(texts, key=fitness, default=None)
    return best if best and fitness(best)[0] else None


def zone_names(columns: Mapping[str, Sequence[object]], ids: Sequence[int]) -> list[str]:
    """Their values in the `name_field`, or else their numbers."""
    field = name_field(columns, len(ids))
    values = columns[field] if field else [None] * len(ids)
    return [str(value) if value else tr("feature {number}", number=number) for value, number in zip(values, ids)]


def is_only_a_number(name: str) -> bool:
    """Whether `zone_names` made this name up, for a feature that has none."""
    before, _, after = tr("feature {number}").partition("{number}")
    return name.startswith(before) and name.removeprefix(before).removesuffix(after).isdigit()
