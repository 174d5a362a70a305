"""Longest common subsequences of words."""

from collections.abc import Set
from functools import lru_cache

from .passages import Words


def common_length(first: Words, second: Words) -> int:
    """Return the length of the longest common subsequence.

    It is bit-parallel: a row of the usual table is one integer, with a 0 wherever the row rises.
    """
    places: dict[str, int] = {}
    for place, word in enumerate(first):
        places[word] = places.get(word, 0) | 1 << place
    row = ones = (1 << len(first)) - 1
    for word in second:
        matches = row & places.get(word, 0)
        row = ((row + matches) | (row - matches)) & ones
    return len(first) - row.bit_count()


@lru_cache(maxsize=1 << 16)
def common_places(reference: Words, summary: Words, power: float) -> tuple[int, ...]:
    """Return where in `reference` the best subsequence is, if a run of k counts k ** power.

    Ties are broken as ROUGE-1.5.5 breaks them.
    """
    shared = set(reference).intersection(summary)
    if not shared:
        return ()
    places = _relevant_places(reference, shared)
    rows = [reference[place] for place in places]
    columns = [summary[place] for place in _relevant_places(summary, shared)]

    table = [[0.0] * (len(columns) + 1)]
    runs: dict[tuple[int, int], int] = {}
    for i, word in enumerate(rows):
        above, row, value = table[-1], [0.0], 0.0
        for j, other in enumerate(columns):
            if word == other:
                run = runs[i, j] = runs.get((i - 1, j - 1), 0) + 1
                value = above[j] + run**power - (run - 1) ** power
            elif above[j + 1] > value:
                value = above[j + 1]
            row.append(value)
        table.append(row)

    found, i, j = [], len(rows), len(columns)
    while i and j:
        if rows[i - 1] == columns[j - 1]:
            i, j = i - 1, j - 1
            found.append(places[i])
        elif table[i - 1][j] >= table[i][j - 1]:
            i -= 1
        else:
            j -= 1
    return tuple(found)


def _relevant_places(words: Words, shared: Set[str]) -> list[int]:
    """Return the places that bear on the result. A run of unshared words acts as its first."""
    return [i for i, word in enumerate(words) if word in shared or (i and words[i - 1] in shared)]
