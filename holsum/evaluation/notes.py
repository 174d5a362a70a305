"""What a run skipped or could not match."""

import logging
from collections.abc import Iterable
from textwrap import shorten

_LOGGED_OF_A_KIND = 5


class Notes:
    """Keeps all notes, by kind, and logs the first few of each."""

    def __init__(self) -> None:
        self._kinds: dict[str, list[str]] = {}

    def add(self, kind: str, note: str) -> None:
        self._kinds.setdefault(kind, []).append(note)

    def extend(self, other: "Notes") -> None:
        for kind, notes in other._kinds.items():
            self._kinds.setdefault(kind, []).extend(notes)

    def unaligned(self, origin: str, whose: str, passages: Iterable[str]) -> None:
        """Add a note for each passage of an extract that matches no sentence."""
        for passage in passages:
            quoted = shorten(passage, 80, placeholder="…") if " " in passage[:70] else passage[:80]
            note = f"{origin}: {whose} has text that aligns with no sentence: {quoted!r}"
            self.add("passages that do not align", note)

    def tell(self) -> tuple[str, ...]:
        """Log the first notes of each kind and how many more there are, and return them all."""
        log = logging.getLogger("holsum")
        for kind, notes in self._kinds.items():
            for note in notes[:_LOGGED_OF_A_KIND]:
                log.warning("%s", note)
            if (more := len(notes) - _LOGGED_OF_A_KIND) > 0:
                log.warning("%d more %s; --format json lists them", more, kind)
        return tuple(note for notes in self._kinds.values() for note in notes)
