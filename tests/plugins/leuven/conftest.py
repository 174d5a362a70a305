from importlib.util import find_spec

import pytest
from holsum.plugins.leuven.syntax import parse_sentences

import holsum


@pytest.fixture
def spacy(needs):
    needs(find_spec("spacy") and find_spec("en_core_web_sm"), "spaCy and its English model")


@pytest.fixture(params=["guessed", "parsed"])
def no_parse(request):
    """Runs a test without a parser, and again with spaCy."""
    if request.param == "parsed":
        request.getfixturevalue("spacy")
    return request.param == "guessed"


@pytest.fixture
def tree_of():
    def tree(sentence, language="en", no_parse=True):
        document = holsum.Document(sentence, sentences=((0, len(sentence)),))
        return parse_sentences(holsum.Summarizer(language).prepare(document), [0], no_parse)[0]

    return tree


@pytest.fixture
def with_roles():
    """Makes a document of paragraphs, each given after its role."""

    def document(*paragraphs):
        text, blocks = "", []
        for role, paragraph in paragraphs:
            blocks.append(holsum.Block(len(text), len(text) + len(paragraph), role))
            text += paragraph + "\n\n"
        return holsum.Document(text, blocks=tuple(blocks))

    return document
