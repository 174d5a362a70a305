"""What looks wrong in a pack's work on a text, when there is no gold to measure it against."""

import unicodedata
from collections.abc import Iterator

from holsum._helpers.words import count_words
from holsum.packs import Pack

from .counts import Counts, count
from .punctuation import lacks_capitals, may_be_mark, unlisted_marks, unlisted_separators
from .stop_lists import topic_words

_HUGE_SENTENCE = 700
"""In characters: some 120 words of English."""
_ENOUGH_WORDS = 100
_LEAST_STOPPED = 0.08
_SHOWN = 10


def symptoms(pack: Pack, text: str) -> Iterator[str]:
    """Yield a line for each sign that the pack does not fit the text, with the key to look at."""
    counts = count([text], pack)
    marks = unlisted_marks(counts, pack)
    for mark in marks:
        yield f"{_describe(mark)} seems to end sentences; list it under `sentences.marks`"
    for mark in unlisted_separators(counts, pack):
        yield f"{_describe(mark)} seems to part words; list it under `words.separators`"
    if pack.spec.sentences.capitals and _ends_precede_lower_case(counts):
        yield "sentences do not begin with capitals; write `sentences.capitals: false`"

    huge = [(start, end) for start, end in pack.split(text) if end - start > _HUGE_SENTENCE]
    if sum(end - start for start, end in huge) > len(text) / 10:
        longest = max(count_words(pack.with_spaces(text[start:end])) for start, end in huge)
        unlisted = (mark for mark, _ in counts.punctuation.most_common(4) if may_be_mark(mark))
        suspects = " ".join(mark for mark in unlisted if not pack.is_finished(mark))
        hint = f"; the text has much of {suspects}" if suspects and not marks else ""
        yield f"huge sentences: {len(huge)}, of up to {longest} words; see `sentences.marks`{hint}"

    total = counts.words.total()
    stopped = sum(counts.words[word] for word in pack.stop_words.intersection(counts.words))
    if total >= _ENOUGH_WORDS and stopped < _LEAST_STOPPED * total:
        yield f"only {stopped / total:.0%} of the words are stop words; see `stop_words.add`"
    if total >= _ENOUGH_WORDS and (topics := topic_words(counts, pack)):
        shown = ", ".join(topics[:_SHOWN])
        yield f"stop words that seem to carry a topic: {shown}; see `stop_words.keep`"


def _ends_precede_lower_case(counts: Counts) -> bool:
    followers = [word for some in counts.after_point.values() for word in some]
    lower = sum(word[0].islower() for word in followers)
    return lacks_capitals(counts) and lower > max(2, len(followers) / 2)


def _describe(mark: str) -> str:
    return f"{mark!r} ({unicodedata.name(mark[0], '').lower()})"
