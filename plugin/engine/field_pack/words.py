"""What a pack says of its sources, and what the user is told of the pack."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date

from ..credits import Credit
from ..report.summary import Summary
from ..runtime.language import tr
from .folder import PackFiles
from .layers import clean_text
from .plan import Plan


def credit_line(sources: Iterable[Credit], further: str, *, gives_people: bool = True) -> str:
    """The foot of every page. A source that says nothing of its maker, terms or date is left out."""
    parts = []
    for source in sources:
        if source.attribution or source.licence or source.date:
            facts = ", ".join(
                filter(None, dict.fromkeys([source.title, source.attribution, source.licence, source.date]))
            )
            parts.append(tr("{label}: {value}", label=tr(source.role.value), value=facts) if source.role else facts)
    today = date.today().isoformat()
    if gives_people:
        made = tr("Made with Hearth on {date}. People are estimates, and homes may be missing.", date=today)
    else:
        made = tr("Made with Hearth on {date}. Homes may be missing from the map.", date=today)
    return clean_text(" · ".join(filter(None, [*dict.fromkeys(parts), further, made])))


def summary_of(plan: Plan, files: PackFiles) -> Summary:
    """Where the pack is, and what each part is for."""
    rows = [
        (tr("Folder"), str(files.atlas.parent)),
        (tr("Maps to print"), files.atlas.name),
        (tr("For map apps and GPS"), f"{files.gpx.name}, {files.kml.name}"),
        (tr("Folder to copy to QField"), files.qfield.name),
        (tr("Workbook"), files.workbook.name),
    ]
    summary = Summary(tr("An atlas of {pages:,} pages", pages=len(plan.pages)), {tr("Files"): rows}, list(plan.notes))
    if files != PackFiles.within(files.atlas.parent):
        summary.notes.append(
            tr("The folder has files of the usual names that are yours, changed or open, so this pack's are numbered.")
        )
    return summary
