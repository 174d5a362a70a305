"""Measuring a pack against gold sentences and lemmas, and naming what would mend its misses."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from holsum._helpers.words import INVISIBLE, unwrap
from holsum.packs import Pack
from holsum.packs.marks import CLOSERS, OPENERS

from .affixes import is_spelt
from .gold import Gold, Paragraph

_SHOWN = 6
"""Misses of each kind."""
_CONTEXT = 25
_LONGEST_ABBREVIATION = 6


@dataclass(frozen=True)
class Agreement:
    """Precision, recall and F1 against gold, from 0 to 1. `total` is the number of gold items."""

    precision: float
    recall: float
    f1: float
    total: int

    @classmethod
    def of(cls, right: int, found: int, total: int) -> "Agreement":
        """Compute the scores from the items that are right, found and wanted."""
        precision, recall = (right / n if n else float(found == total) for n in (found, total))
        return cls(precision, recall, 2 * right / (found + total) if found + total else 1.0, total)


@dataclass(frozen=True)
class Miss:
    """Holds one kind of mistake, with the key of `pack.yaml` that would mend it, if any would."""

    count: int
    fault: str
    key: str | None
    example: str


@dataclass(frozen=True)
class GoldScores:
    """Says how a pack does on a gold file.

    Attributes:
        boundaries: The sentence ends inside paragraphs.
        stems: The pairs of word forms that share a lemma. None if the file has no lemmas.
        first_four_letters: The same score for a stemmer that keeps a word's first four letters.
        misses: The commonest mistakes.
    """

    boundaries: Agreement
    stems: Agreement | None
    first_four_letters: Agreement | None
    misses: tuple[Miss, ...]


_Mistake = tuple[str, str | None, str]
"""A fault, the key that would mend it, and an example."""


def measure(pack: Pack, gold: Gold) -> GoldScores:
    """Score a pack's sentences and stems."""
    boundaries, mistakes = score_boundaries(pack, gold.paragraphs)
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for form, some in gold.lemmas.items():
        if is_spelt(form):
            votes[pack.fold(form)].update({pack.fold(lemma): n for lemma, n in some.items()})
    if not (lemmas := {form: some.most_common(1)[0][0] for form, some in votes.items()}):
        return GoldScores(boundaries, None, None, _commonest(mistakes))
    stems = dict(zip(lemmas, pack.stem(list(lemmas)), strict=True))
    misses = mistakes, _stem_mistakes(pack, lemmas, stems), _stopped_nouns(pack, gold)
    return GoldScores(
        boundaries,
        _pairwise(lemmas.values(), stems.values()),
        _pairwise(lemmas.values(), [form[:4] for form in lemmas]),
        tuple(miss for some in misses for miss in _commonest(some)),
    )


def _commonest(mistakes: Iterable[_Mistake]) -> tuple[Miss, ...]:
    examples = defaultdict(list)
    for fault, key, example in mistakes:
        examples[fault, key].append(example)
    ranked = sorted(examples.items(), key=lambda item: -len(item[1]))[:_SHOWN]
    return tuple(Miss(len(some), fault, key, some[0]) for (fault, key), some in ranked)


def score_boundaries(
    pack: Pack, paragraphs: Iterable[Paragraph]
) -> tuple[Agreement, list[_Mistake]]:
    """Score the sentence ends inside paragraphs, and describe each mistake."""
    right = found_total = gold_total = 0
    mistakes: list[_Mistake] = []
    for paragraph in paragraphs:
        text = paragraph.text
        # A boundary is known by how many visible characters precede it.
        ends = [i + 1 for i, c in enumerate(text) if not (c.isspace() or INVISIBLE.match(c))]
        wanted = _boundaries(paragraph.sentences)
        found = _boundaries(text[start:end] for start, end in pack.split(text))
        right += len(wanted & found)
        found_total, gold_total = found_total + len(found), gold_total + len(wanted)
        for boundary in sorted(wanted ^ found):
            at = ends[boundary - 1]
            before, after = text[max(0, at - _CONTEXT) : at], text[at : at + _CONTEXT]
            describe = _missed_end if boundary in wanted else _false_end
            fault, key = describe(pack, INVISIBLE.sub("", before), INVISIBLE.sub("", after))
            mistakes.append((fault, key, unwrap(f"{before} | {after}")))
    return Agreement.of(right, found_total, gold_total), mistakes


def _boundaries(sentences: Iterable[str]) -> set[int]:
    ends = [0]
    for sentence in sentences:
        ends.append(ends[-1] + len("".join(INVISIBLE.sub("", sentence).split())))
    return set(ends) - {0, ends[-1]}


def _last_word(before: str) -> str:
    return "".join(before.split()[-1:]).lstrip(OPENERS)


def _false_end(pack: Pack, before: str, after: str) -> tuple[str, str | None]:
    word = _last_word(before)
    if word.endswith(".") and word[:-1].isdigit() and len(word) <= 4:
        return "split after a short number", "sentences.ordinals"
    letters = word.replace(".", "")
    if word.endswith(".") and is_spelt(letters) and 0 < len(letters) <= _LONGEST_ABBREVIATION:
        kind = "number_abbreviations" if after.lstrip()[:1].isdigit() else "abbreviations"
        return f"split after {word!r}", f"sentences.{kind}"
    mark = before.rstrip(CLOSERS)[-1:]
    if pack.lineage[-1].is_finished(before) or not pack.is_finished(before):
        return f"split after {mark if pack.is_finished(before) else 'a word'!r}", None
    key = "tight_marks" if mark in pack.spec.sentences.tight_marks else "marks"
    return f"split after {mark!r}, which may not be a sentence mark", f"sentences.{key}"


def _missed_end(pack: Pack, before: str, after: str) -> tuple[str, str | None]:
    rules, bare, word = pack.spec.sentences, before.rstrip(f"{CLOSERS} "), _last_word(before)
    if not pack.is_finished(before):
        if not bare or unicodedata.category(bare[-1])[0] not in "PS" or bare[-1] in ",،、，-":
            return "no split where the text has no sentence mark", None
        mark = bare[-2:] if bare[-2:] == 2 * bare[-1] else bare[-1]
        key = "marks" if after[:1].isspace() else "tight_marks"
        return f"no split after {mark!r}", f"sentences.{key}"
    if pack.fold(word) in pack.fold_all(rules.abbreviations):
        return f"no split after {word!r}, which may end a sentence", "sentences.final_abbreviations"
    if after.lstrip()[:1].islower() and rules.capitals:
        return "no split before a word in lower case", "sentences.capitals"
    if not after[:1].isspace():
        return f"no split after {bare[-1:]!r} without a space", "sentences.tight_marks"
    if rules.ordinals and word[:-1].isdigit():
        return "no split after a short number", "sentences.ordinals"
    return "no split after an initial, an abbreviation or a quotation", None


def _pairwise(lemmas: Iterable[str], stems: Iterable[str]) -> Agreement:
    """Score the pairs of forms that share a stem against those that share a lemma."""

    def pairs(keys: Iterable[Hashable]) -> int:
        return sum(n * (n - 1) // 2 for n in Counter(keys).values())

    return Agreement.of(pairs(zip(lemmas, stems, strict=True)), pairs(stems), pairs(lemmas))


def _stem_mistakes(pack: Pack, lemmas: dict[str, str], stems: dict[str, str]) -> Iterator[_Mistake]:
    """Yield the forms that miss their lemma's stem, and the lemmas that share one."""
    first_lemma: dict[str, str] = {}
    for (form, lemma), wanted in zip(lemmas.items(), pack.stem(list(lemmas.values())), strict=True):
        stem = stems[form]
        example = f"{form} gives {stem}, {lemma} gives {wanted}"
        if stem == wanted:
            if (other := first_lemma.setdefault(stem, lemma)) != lemma and form == lemma:
                key = "stemmer.length" if pack.spec.stemmer.length else "stemmer.shortest"
                yield "two lemmas share a stem", key, f"{lemma} and {other} give {stem}"
        elif 3 <= (shared := _shared(form, lemma)) < len(form):
            yield f"the ending {form[shared:]!r} stays on", "stemmer.suffixes", example
        elif 3 <= (shared := _shared(form[::-1], lemma[::-1])) < len(form):
            yield f"the opening {form[:-shared]!r} stays on", "stemmer.prefixes", example


def _shared(one: str, other: str) -> int:
    """Return how many letters two words share at their start."""
    return next((i for i, c in enumerate(one) if c != other[i : i + 1]), len(one))


def _stopped_nouns(pack: Pack, gold: Gold) -> Iterator[_Mistake]:
    """Yield each use of a stop word that is mostly a noun or a name."""
    for form, tags in gold.tags.items():
        nouns = tags["NOUN"] + tags["PROPN"]
        if (word := pack.fold(form)) in pack.stop_words and 2 * nouns > tags.total():
            yield from [(f"the noun {word!r} is a stop word", "stop_words.keep", form)] * nouns
