"""What a run skipped or could not match."""

import logging
from collections.abc import Iterable
from textwrap import shorten

_TOLD = 5


class Notes:
    """All are kept. The first few of each kind are logged, and then how many more there are."""

    def __init__(self) -> None:
        self._kinds: dict[str, list[str]] = {}

    def add(self, kind: str, note: str) -> None:
        self._kinds.setdefault(kind, []).append(note)

    def unaligned(self, origin: str, whose: str, passages: Iterable[str]) -> None:
        for passage in passages:
            quoted = shorten(passage, 80, placeholder="…") if " " in passage[:70] else passage[:80]
            note = f"{origin}: {whose} has text that aligns with no sentence: {quoted!r}"
            self.add("passages that do not align", note)

    def tell(self) -> tuple[str, ...]:
        log = logging.getLogger("holsum")
        for kind, notes in self._kinds.items():
            for note in notes[:_TOLD]:
                log.warning("%s", note)
            if len(notes) > _TOLD:
                log.warning("%d more %s; --format json lists them", len(notes) - _TOLD, kind)
        return tuple(note for notes in self._kinds.values() for note in notes)
