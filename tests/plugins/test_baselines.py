import tracemalloc
from itertools import combinations
from random import Random

import numpy as np
import pytest
from holsum.plugins.baselines import centrality

import holsum

SIX = ["textrank", "lexrank", "lsa", "mmr", "klsum", "sumbasic"]

TEXT = """Harbour news

The harbour reopened on Monday after a long and costly winter. Gulls cried. Ferries sail again.
"""


def lines(text, **options):
    return holsum.summarize(text, "en", **options).text.split("\n")


def test_lead_skips_the_heading_and_stops_at_the_first_sentence_that_does_not_fit():
    assert lines(TEXT, method="lead", words=15)[1:] == ["Gulls cried."]
    assert lines(TEXT, method="lead", words=3) == ["The harbour reopened"]


def test_random_follows_its_seed(english):
    draws = [lines(english, method="random", words=60, seed=seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.parametrize("space", ["terms", "random"])
def test_sentence_takes_the_closest_and_strikes_its_terms(english, space):
    text = holsum.Summarizer("en").prepare(english)
    index = holsum.choose_space(space, None, None, 0)
    context = index.context_vectors(text.vocabulary, text)
    context = np.eye(len(text.vocabulary)) if context is None else context
    amounts = np.array([text.counts.total([i]) for i in range(len(text))]) * np.log(index.idf(text))
    target, expected = amounts.sum(axis=0) @ context, []
    for _ in range(4):
        vectors = amounts @ context
        cosines = vectors @ target / np.maximum(np.linalg.norm(vectors, axis=1), 1e-12)
        expected.append(max(set(text.body.tolist()) - set(expected), key=cosines.__getitem__))
        amounts[:, amounts[expected[-1]] > 0] = 0
    summary = holsum.summarize(english, "en", method="sentence", space=space, sentences=4)
    assert [sentence.index for sentence in summary.sentences] == sorted(expected)


def test_swesum_favours_position_then_keywords_and_numbers():
    plain = "Gulls cried at dawn. Bakers sold bread. Clouds drifted past. Dogs barked twice. "
    assert lines(plain, method="swesum", sentences=1) == ["Gulls cried at dawn."]
    assert "Ferries towed ferries." in lines(
        f"{plain}Ferries towed ferries.", method="swesum", sentences=2
    )
    assert "Cats caught 12 mice." in lines(
        f"{plain}Cats caught 12 mice.", method="swesum", sentences=4
    )


@pytest.mark.parametrize("method", ["lead", "random", "sentence", "swesum", *SIX])
@pytest.mark.parametrize("text", ["Harbour.", "It is. It was.", "Boats sank. Boats sank."])
def test_any_text_with_words_gets_a_summary(method, text):
    assert holsum.summarize(text, "en", method=method).text


def test_parentheses_are_dropped_from_the_text_only_when_asked():
    text = "The harbour (built in 1902 (or so)) reopened today. Gulls cried."
    summary = holsum.summarize(text, "en", method="lead", words=4, drop_parentheses=True)
    assert summary.text == "The harbour reopened today." and not summary.truncated
    [sentence] = summary.sentences
    assert sentence.text == text[sentence.start : sentence.end] and "1902" in sentence.text
    assert "1902" in lines(text, method="lead", sentences=1)[0]


def test_a_connective_joins_the_sentence_before_only_when_asked():
    text = "The harbour reopened. However, no ferry sailed. Gulls cried."
    assert lines(text, method="lead", sentences=1) == ["The harbour reopened."]
    joined = lines(text, method="lead", sentences=1, join_connectives=True)
    assert joined == ["The harbour reopened. However, no ferry sailed."]


@pytest.fixture(scope="module")
def mill(english):
    """A prepared text, and the term counts of its body as a dense matrix."""
    text = holsum.Summarizer("en").prepare(english)
    return text, np.array([text.counts.total([i]) for i in text.body])


def unit(rows):
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12)


def rows_chosen(text, method, count, **options):
    summary = holsum.summarize(text, "en", method=method, sentences=count, **options)
    return [text.body.tolist().index(sentence.index) for sentence in summary.sentences]


def slow_greedy(size, count, score):
    chosen = []
    for _ in range(count):
        chosen.append(
            max((i for i in range(size) if i not in chosen), key=lambda i: score(chosen, i))
        )
    return sorted(chosen)


def slow_pagerank(weights):
    size, degrees = len(weights), np.maximum(weights.sum(axis=0), 1e-12)
    return np.linalg.solve(np.eye(size) - 0.85 * weights / degrees, np.full(size, 0.15 / size))


def test_textrank_and_lexrank_are_pagerank_on_the_dense_graph(mill):
    text, counts = mill
    logs, present = np.log(text.lengths[text.body]), np.sign(counts)
    shared = present @ present.T * (1 - np.eye(len(counts)))
    expected = slow_pagerank(shared / np.add.outer(logs, logs))
    assert centrality.textrank_scores(text) == pytest.approx(expected)
    vectors = unit(counts * text.idf)
    assert centrality.lexrank_scores(text) == pytest.approx(slow_pagerank(vectors @ vectors.T))


def test_mmr_weighs_relevance_against_the_closest_chosen_sentence(mill):
    text, counts = mill
    vectors, centroid = unit(counts * text.idf), unit((counts * text.idf).sum(axis=0))

    def score(chosen, i):
        return 0.4 * vectors[i] @ centroid - 0.6 * max(vectors[chosen] @ vectors[i], default=0)

    assert rows_chosen(text, "mmr", 6, lambda_=0.4) == slow_greedy(len(counts), 6, score)


def test_klsum_takes_the_least_divergence_at_each_step(mill):
    text, counts = mill
    counts = counts[:, counts.any(axis=0)]
    p = counts.sum(axis=0) / counts.sum()

    def score(chosen, i):
        smoothed = counts[[*chosen, i]].sum(axis=0) + 1
        return -(p * np.log(p / (smoothed / smoothed.sum()))).sum()

    assert rows_chosen(text, "klsum", 6) == slow_greedy(len(counts), 6, score)


def test_sumbasic_squares_the_probabilities_of_terms_that_it_has_used():
    text = "Boats sank. Boats, boats burned. Gulls cried. Gulls flew off westward. Boats rot."
    assert lines(text, method="sumbasic", sentences=2) == ["Boats, boats burned.", "Gulls cried."]


@pytest.mark.parametrize("size", [30, 120])
def test_lsa_is_the_length_in_the_main_topics_of_a_full_decomposition(size):
    text = holsum.Summarizer("en").prepare(invented(size))
    matrix = np.sign([text.counts.total([i]) for i in text.body])
    vectors, values, _ = np.linalg.svd(matrix, full_matrices=False)
    main = np.flatnonzero(values >= values[0] / 2)[:10]
    lengths = np.linalg.norm(vectors[:, main] * values[main] ** 2, axis=1)
    assert rows_chosen(text, "lsa", 4) == sorted(np.argsort(-lengths)[:4])


@pytest.mark.parametrize("method", ["lexrank", "lsa"])
def test_a_transcripts_fillers_do_not_win(method):
    point = "The remote control needs a rubber case and a large battery door."
    fillers = "Yeah. Yeah, okay. Oh yeah. Yeah, yeah. Well, yeah. Yeah, no. So yeah."
    assert lines(f"{fillers} {point} Rubber is cheap.", method=method, sentences=1) == [point]


def invented(sentences):
    random, words = Random(0), [f"w{number}" for number in range(2000)]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    drawn = (random.choices(words, weights, k=random.randint(5, 15)) for _ in range(sentences))
    return " ".join(f"The {' '.join(some)}." for some in drawn)


@pytest.fixture(scope="module")
def book():
    return holsum.Summarizer("en").prepare(invented(5000))


@pytest.mark.parametrize("method", SIX)
def test_a_book_needs_no_matrix_of_sentence_pairs(book, method):
    holsum.summarize(invented(60), "en", method=method)  # Imports are not to be counted.
    tracemalloc.start()
    holsum.summarize(book, "en", method=method, sentences=5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(book) ** 2 / 2  # Half a byte for each pair.


@pytest.mark.parametrize("method", SIX)
def test_only_the_body_is_chosen_and_no_sentence_twice(method):
    parts = {"Boats and the storm.": "caption", "Boats sank in the storm. " * 2: "prose"}
    text = "\n\n".join([*parts, "Gulls cried."])
    spans = [(text.index(part), text.index(part) + len(part.strip())) for part in parts]
    blocks = [holsum.Block(*span, role) for span, role in zip(spans, parts.values(), strict=True)]
    blocks.append(holsum.Block(text.index("Gulls"), len(text), "prose"))
    document = holsum.Document(text, blocks=tuple(blocks))
    assert lines(document, method=method, sentences=2) == [
        "Boats sank in the storm.",
        "Gulls cried.",
    ]


@pytest.mark.parametrize("method", SIX)
def test_the_main_topic_wins_in_a_script_without_spaces(method):
    text = "今天下雨。村里开了图书馆。图书馆在村里很受欢迎。孩子们喜欢村里的图书馆。"
    assert "图书馆" in holsum.summarize(text, "zh", method=method, sentences=1).text


def test_the_oracle_finds_the_best_pair_of_a_small_text(mill):
    text, _ = mill
    body = [text.lines[i] for i in text.body[:8]]
    references = [f"{body[5]} It is said so. {body[2]}", f"{body[2]} And more."]
    task = holsum.Task("a", [" ".join(body)], references, "en")
    pairs = {str(pair): {"a": "\n".join(pair)} for pair in combinations(body, 2)}
    found = holsum.evaluate([task], methods="oracle", summaries=pairs, sentences=2, variants="1,2")
    totals = {name: row["rouge1_f"] + row["rouge2_f"] for name, row in found.results.items()}
    assert totals["oracle"] == max(totals.values())
    assert found.outcomes[0].text.split("\n") == [body[2], body[5]]


def test_the_oracle_stops_when_more_would_lower_its_score_and_works_only_in_evaluate():
    task = holsum.Task("a", ["Boats sank. Gulls cried. Rain fell."], ["The gulls cried."], "en")
    assert holsum.evaluate([task], methods="oracle", words=50).outcomes[0].text == "Gulls cried."
    with pytest.raises(holsum.UsageError, match="evaluate"):
        holsum.summarize(task.documents, "en", method="oracle")
