"""Writes the kept words of a sentence as a line, and finds those that headlines omit."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from holsum import Pack

from ..syntax import ROOT, Tree, phrase_at
from ..syntax.tagging import is_past
from ..syntax.tree import NOMINAL, SUBJECTS, VERBAL
from ..syntax.words import QUOTES

SEPARATOR = "; "
_LEADING = {"ADJ", "ADP", "DET", "VERB"}


def byte_length(line: str) -> int:
    """Count the bytes of a line in UTF-8."""
    return len(line.encode(errors="surrogatepass"))


def gap(tree: Tree, i: int, j: int) -> str:
    """Return what stands between two kept words when those between them are deleted."""
    words, spans = tree.words, tree.spans
    gaps = [words[k].gap for k in range(i + 1, j + 1)]
    marks = [words[k].gap for k in range(i + 1, j + 1) if words[k].after_punctuation]
    if j > i + 1 and tree.is_flat and not (tree.opens_phrase(i + 1) and tree.opens_phrase(j)):
        return SEPARATOR  # Or the two would be read as one phrase.
    if j == i + 1 or not marks:
        return max(gaps, key=len)
    if _leads_on(tree, i, j):
        return _space(gaps)
    ended = [a for a in (i, *tree.ancestors(i)) if j not in spans[a]]
    begun = [a for a in (j, *tree.ancestors(j)) if i not in spans[a]]
    # Punctuation stays if it closes a kept aside or opening phrase, or opens a kept later phrase.
    for a in ended:
        aside = words[spans[a].start].after_punctuation and tree.heads[a] < a
        fronted = tree.heads[a] > a and tree.relations[a] not in SUBJECTS
        if (aside or fronted) and words[spans[a].stop].after_punctuation:
            return words[spans[a].stop].gap
    if begun and tree.heads[begun[-1]] <= i and words[spans[begun[-1]].start].after_punctuation:
        return words[spans[begun[-1]].start].gap
    return _space(gaps)


def _space(gaps: Iterable[str]) -> str:
    return " " if any(" " in between for between in gaps) else ""


def _leads_on(tree: Tree, i: int, j: int) -> bool:
    """Tell whether the words now make one phrase, whatever the tree says: "new[, cheap] bridge"."""
    return tree.tags[i] in _LEADING and tree.tags[j] in {"ADJ", *NOMINAL}


def _gaps(tree: Tree, kept: Sequence[int]) -> dict[int, str]:
    """Return the gap after each kept word. An aside's commas go or stay together."""
    gaps, last_mark = {}, ""
    for n, (i, j) in enumerate(pairwise(kept), 1):
        between = gap(tree, i, j)
        if mark := between.strip():
            opened = any(w.after_punctuation and w.gap.strip() == mark for w in tree.words[1:j])
            if opened and mark != last_mark and _is_predicate(tree, j, kept[:n]):
                between = _space([between])
            last_mark = between.strip()
        gaps[i] = between
    return gaps


def _is_predicate(tree: Tree, i: int, before: Sequence[int]) -> bool:
    """Tell whether the word opens a verb group whose subject is among those `before` it."""
    if tree.tags[i] == "AUX":
        return (tree.subject(max(i, tree.heads[i])) or 0) < i
    return i == tree.verb and VERBAL.isdisjoint(tree.tags[k] for k in before)


def quoted_length(tree: Tree, i: int) -> int:
    """Count the most bytes that a word takes in `render`, with its quotation marks."""
    word = tree.words[i]
    return byte_length(word.opening + word.text + word.closing)


def render(tree: Tree, kept: Sequence[int], omitted: Collection[int] = ()) -> str:
    """Write the kept words but for the `omitted`. Quotation marks stay only in pairs."""
    words = tree.words
    texts, opened = {i: words[i].text for i in kept if i not in omitted}, None
    for i, word in enumerate(words):
        opened = i if word.opening else opened
        if word.closing and opened is not None:
            if opened in texts and i in texts and (opened, i) != (kept[0], kept[-1]):
                texts[opened] = words[opened].opening + texts[opened]
                texts[i] += word.closing
            opened = None
    gaps = {i: between for i, between in _gaps(tree, kept).items() if i != max(texts)}
    return "".join(text + gaps.get(i, "") for i, text in texts.items())


def capitalised(line: str) -> str:
    """Capitalise a line, unless its first word has a capital (iPod) or would grow in bytes."""
    first = line.partition(" ")[0]
    at = len(line) - len(line.lstrip(QUOTES))
    capital = line[: at + 1].title() + line[at + 1 :]
    return capital if first.islower() and byte_length(capital) <= byte_length(line) else line


def needs_article(tree: Tree, i: int, pack: Pack) -> bool:
    """Tell whether the article at `i` is part of a name or a fixed phrase, or opens a quotation."""
    word = tree.words[i]
    named = i > 0 and word.text[0].isupper() and not (word.after_punctuation or word.opening)
    fixed = phrase_at(tree.words, i, "fixed_phrases", pack) > 1
    return named or fixed or bool(word.opening and i > 0) or i + 1 == len(tree)


def omissible_words(tree: Tree, pack: Pack) -> set[int]:
    """Find the articles and auxiliaries that a headline can lose with no change of meaning."""
    articles = {
        i
        for i, word in enumerate(tree.words)
        if word.form in pack.word_list("articles")
        and not (needs_article(tree, i, pack) or tree.children[i])
    }
    auxiliaries = (i for i, tag in enumerate(tree.tags) if tag == "AUX")
    return articles | {i for i in auxiliaries if _is_omissible_auxiliary(tree, i, pack)}


def omissible_possessives(tree: Tree, pack: Pack) -> set[int]:
    """Find possessives after the verb, whose owner goes without saying: "Berg quits [her] post"."""
    return {
        i
        for i in range((tree.verb or len(tree)) + 1, len(tree))
        if tree.words[i].form in pack.word_list("spare_possessives")
        and tree.heads[i] > i
        and not (needs_article(tree, i, pack) or tree.children[i])
    }


def _is_omissible_auxiliary(tree: Tree, i: int, pack: Pack) -> bool:
    helps = tree.heads[i] > i and tree.relations[i].startswith("aux")
    verb = tree.heads[i] if helps else i
    head, subject = tree.heads[verb], tree.subject(verb)
    main = head == ROOT or (tree.relations[verb] == "ccomp" and head > i)
    if not main or subject is None or subject > i or tree.tags[subject] == "PRON":
        return False
    if phrase_at(tree.words, i, "future_phrases", pack):
        return True
    group = [tree.words[k].form for k in range(tree.spans[verb].start, verb + 1)]
    if tree.tags[verb] != "VERB" or not pack.word_list("negations").isdisjoint(group):
        return False
    helpers = {
        tree.words[k].form for k in tree.children[verb] if tree.tags[k] == "AUX" and k < verb
    }
    passive = pack.word_list("passive_auxiliaries")
    if not helps or not helpers <= pack.word_list("perfect_auxiliaries") | passive:
        return False
    # "Has won" can lose its auxiliary, "has taken" cannot; nor can a passive that would
    # then read as active: "was told the news".
    if not helpers & passive:
        return is_past(group[-1], pack)
    if group[-1] in pack.word_list("passive_verbs") or not is_past(group[-1], pack):
        return True
    if phrase_at(tree.words, verb + 1, "infinitive_markers", pack):
        return True
    after = verb + 1 + ("prt" in tree.relations[verb + 1 : verb + 2])
    return set(tree.tags[after : after + 1]) <= {"ADP", "SCONJ"}
