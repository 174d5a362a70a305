"""Which pack a text is written for: a vote of the packs' stop lists."""

import logging
from collections import Counter
from collections.abc import Sequence

from ..document import Document
from ..words import find_words
from .catalog import Catalog
from .pack import Pack
from .spec import GENERIC

_SAMPLE = 4000
"""Characters that vote."""
_LEAST_SHARE = 0.2
"""A pack claims a text when this share of the words is on its stop list."""


def detect(documents: Sequence[Document], catalog: Catalog) -> Pack:
    """The pack whose stop list covers most of the text, or the generic one with a note."""
    each = max(_SAMPLE // len(documents), 200)
    sample = " ".join(document.text[:each] for document in documents[: _SAMPLE // each])
    generic = catalog.find(GENERIC)
    words = Counter(map(generic.fold, find_words(sample)))

    def votes(pack: Pack) -> int:
        # Short words are on many lists by chance.
        return sum(words[word] * min(len(word), 3) for word in pack.stop_words.intersection(words))

    best = max(catalog.packs, key=votes)
    if votes(best) > _LEAST_SHARE * sum(n * min(len(word), 3) for word, n in words.items()):
        return best
    logging.getLogger("holsum").warning(
        "%s: no pack claims this language, so the generic one is used; name it with -l",
        documents[0].name,
    )
    return generic
