"""The measures of the KTH Extract Corpus, as the paper's section 3.3.1 defines them."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain

from holsum import Evaluator, Pack, Task, hookimpl


def _score(task: Task, summary: Sequence[int], pack: Pack) -> dict[str, float]:
    """Return the mean vote of the sentences included and ignored, and whether someone agrees."""
    extracts = [set(extract) for extract in task.extracts]
    votes, chosen = Counter(chain.from_iterable(extracts)), set(summary)

    def mean_vote(sentences: Collection[object]) -> float:
        cast = sum(votes[sentence] for sentence in sentences)
        return 100 * cast / (len(extracts) * len(sentences)) if sentences else 0.0

    return {
        "included": mean_vote(chosen),
        "ignored": mean_vote(votes.keys() - chosen),
        "perfect": float(chosen in extracts),
    }


@hookimpl
def holsum_evaluators() -> list[Evaluator]:
    about = "How many people chose the sentences that a summary includes, and those it ignores."
    return [
        Evaluator(
            "kth", _score, help=about, needs="extracts", counts=["perfect"], of_several=["ignored"]
        )
    ]
