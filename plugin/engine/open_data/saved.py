"""What a folder already holds, so that going back to an area needs neither the network nor a second copy."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..credits import credit_in
from ..runtime.staging import staged
from .offers import Fetched, Offer

INDEX = "fetched.json"
UNREADABLE = (OSError, ValueError, LookupError, TypeError)  # no index, or one that was edited by hand


class Saved:
    """The index of one folder. A key says what was asked for; an entry lapses once a file of its is deleted."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _entries(self) -> dict[str, Any]:
        with suppress(*UNREADABLE):
            return dict(json.loads((self._folder / INDEX).read_text(encoding="utf-8")))
        return {}

    def keep(self, key: str, fetched: Fetched, covered: float = 1.0) -> None:
        """Note that these files, which lie in the folder, answer this key."""
        names = [path.name for path in fetched.files]
        # A deleted file's name may have been given to one of these.
        entries = {other: entry for other, entry in self._entries().items() if not set(names) & set(self._names(entry))}
        entries[key] = {"files": names, "notes": list(fetched.notes), "covered": covered}
        with staged(self._folder / INDEX) as partial:
            partial.write_text(json.dumps(entries, indent=1), encoding="utf-8")

    @staticmethod
    def _names(entry: Any) -> list[str]:
        with suppress(*UNREADABLE):
            return [Path(name).name for name in entry["files"]]
        return []

    def fetched(self, key: str) -> Fetched | None:
        """The files for this key, if all are still there."""
        entry = self._entries().get(key)
        files = [self._folder / name for name in self._names(entry)]
        with suppress(*UNREADABLE):
            if entry and files and all(file.is_file() for file in files):
                return Fetched(files, list(map(str, entry["notes"])))
        return None

    def offer(self, key: str) -> Offer | None:
        """The same as an offer with nothing to download."""
        fetched = self.fetched(key)
        with suppress(*UNREADABLE):
            if fetched:
                covered = float(self._entries()[key]["covered"])
                return Offer(credit_in(fetched.files[0]), 0, lambda *_: fetched, covered, is_saved=True)
        return None
