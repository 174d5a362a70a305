"""Tells whether a pack still finds the terms that a space was made of."""

import re
from functools import cache
from hashlib import blake2b

import msgspec

from holsum.packs import Pack

_TERM_HOOKS = re.compile(rb"holsum_(?:tokenizer|stemmer)")


@cache
def fingerprint(pack: Pack) -> str:
    """Hash what makes terms of words. A new abbreviation or corpus reader leaves it be."""
    stop_words = sorted(pack.stop_words)
    files = [folder / "plugin.py" for folder in pack._lineage]
    sources = [file.read_bytes() for file in files if file.is_file()]
    parts = (
        pack.spec.words,
        pack.spec.stemmer,
        [source.splitlines() for source in sources if _TERM_HOOKS.search(source)],
        stop_words,
        pack.stem(stop_words),  # A sample of the stemmer's work, wherever its code is.
    )
    return blake2b(msgspec.json.encode(parts), digest_size=8).hexdigest()


def stemmer_version(pack: Pack) -> str:
    """Return Snowball's version; none for another stemmer, which is in the fingerprint."""
    if not pack.spec.stemmer.snowball:
        return ""
    import Stemmer

    return f"{pack.spec.stemmer.snowball} (PyStemmer {Stemmer.version()})"
