"""What sets a transcript apart: its speakers' names, and words that fill time but say nothing."""

from holsum._helpers.arrays import Bools
from holsum.text import Text

from .text_cache import cached_per_text


@cached_per_text
def speakers(text: Text) -> dict[str, list[int]]:
    """Map each speaker's name to that speaker's sentences."""
    said: dict[str, list[int]] = {}
    for i, sentence in enumerate(text.sentences):
        if sentence.speaker:
            said.setdefault(sentence.speaker, []).append(i)
    return said


def is_conversation(text: Text) -> bool:
    """Tell whether a text has several speakers, who say most of its sentences."""
    said = speakers(text)
    return len(said) > 1 and 2 * sum(map(len, said.values())) > len(text.body)


def content_stems(text: Text) -> Bools:
    """Mark the stems that are terms, and neither fillers nor part of a speaker's name."""
    empty = text.shared_with(" ".join([*speakers(text), *text.pack.word_list("fillers")]))
    return (text.counts.column_sizes > 0) & ~empty


def count_fillers(text: Text, sentence: int) -> int:
    """Count a sentence's words that are in the pack's list `fillers`, such as "um"."""
    pack = text.pack
    fillers = pack.word_list("fillers")
    return sum(pack.fold(word) in fillers for word in pack.tokenize(text.lines[sentence]))
