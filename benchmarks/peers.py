"""The summarizers that the benchmarks compare with, from raw text to a summary of some words."""

from functools import cache

import lede
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.lex_rank import LexRankSummarizer

import holsum


class Tokenizer:
    """sumy's own needs NLTK's data and knows few languages, so it gets holsum's pack."""

    def __init__(self, pack):
        self.to_words = pack.tokenize


def lexrank(texts, language, words):
    """sumy's LexRank. Its sentences are taken by rank, passing over those that do not fit."""
    pack = holsum.load_pack(language)
    lines = [" ".join(s.text.split()) for s in holsum.split(texts, pack) if not s.heading]
    sentences = [Sentence(line, Tokenizer(pack)) for line in lines]
    summarizer = LexRankSummarizer(cache(lambda word: pack.stem([word])[0]))
    summarizer.stop_words = pack.stop_words

    def fitting(ranked):
        room, chosen = words, []
        for info in ranked:
            if (size := holsum.count_words(str(info.sentence))) <= room:
                room -= size
                chosen.append(info)
        return chosen or ranked[:1]

    chosen = summarizer(ObjectDocumentModel([Paragraph(sentences)]), fitting)
    return "\n".join(map(str, chosen))


def lede_summary(texts, language, words):
    """lede counts characters: an English word and its space are about six."""
    return lede.summarize("\n\n".join(texts), max_length=6 * words).summary
