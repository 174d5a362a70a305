"""Lengths that follow the human summaries, by the protocol of the paper's section 3.3.1."""

from dataclasses import replace
from statistics import fmean

from holsum._helpers.words import count_words
from holsum.errors import HolsumError
from holsum.search.budget import Length

from .cases import Case
from .systems import Output, System

LENGTHS = ("reference", "short", "long")


def length_for(case: Case, name: str) -> Length:
    """Return the budget that one of `LENGTHS` gives a task."""
    sizes = case.human_lengths
    if not sizes:
        raise HolsumError(f"{case.task.origin}: no reference to take a length from; give a budget")
    if name == "reference":
        return _words(round(fmean(sizes)))
    return replace(_words(int(fmean(sizes)) if name == "short" else max(sizes)), minimum=min(sizes))


def size(outputs: list[Output]) -> float:
    """Return the mean number of words in some summaries."""
    return fmean(count_words(output.text) for output in outputs)


def up_to(case: Case, words: float) -> Length:
    """Return a budget of at most `words`."""
    return _words(round(words))


def nearest_lead(case: Case, words: float) -> Length:
    """Return the length of the first sentences that come closest to `words`."""
    text = case.text
    leads = _words(1).budget(text).costs[text.body].cumsum()
    return _words(int(leads[abs(leads - words).argmin()]))


def just_below(system: System) -> System:
    """Give a system the largest budget that is under the people's mean length."""

    def run(case: Case, length: Length) -> list[Output]:
        sizes = case.human_lengths
        return system(case, _words((sum(sizes) - 1) // len(sizes)))

    return run


def just_above(system: System) -> System:
    """Give a system the least budget that takes it past the mean, or else the whole text."""

    def run(case: Case, length: Length) -> list[Output]:
        mean, whole = (
            fmean(case.human_lengths),
            sum(count_words(case.text.lines[i]) for i in case.text.body),
        )
        words = int(mean) + 1
        while size(outputs := system(case, _words(words))) <= mean and words < whole:
            words += 1
        return outputs

    return run


def _words(amount: int) -> Length:
    return Length("words", max(amount, 1))
