"""The speakers' page: one HTML file, which talks to a server or else holds the texts itself."""

import os
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

from holsum._helpers.atomic_write import atomic_write
from holsum.reports.interactive import render_interactive
from holsum.reports.rendering import text_direction

from .answer_files import ANSWERS_FORMAT
from .study import LONGEST_NAME, Study
from .wording import english_wording


def write_page(study: Study, path: str | os.PathLike[str]) -> None:
    """Write a page that works without a network. It holds no link's token and nobody's choices."""
    people = [person for person in study.people() if not person.left_out]
    readers = Counter(a.text for person in people for a in person.answers if a.is_extract)
    texts = [asdict(text) | {"readers": readers[number]} for number, text in study.texts.items()]
    with atomic_write(path, inputs=[study.path]) as file:
        file.write(speaker_page(study, texts).encode())


def speaker_page(study: Study, texts: list[dict[str, Any]] | None = None) -> str:
    """Return the page. Without `texts` it asks the server that it came from for them."""
    wording = english_wording() | study.wording
    return render_interactive(
        Path(__file__).parent,
        "speaker",
        title=study.title,
        language=wording["language"],
        direction=text_direction(wording["instructions"]),
        say=wording,
        longest_name=LONGEST_NAME,
        offline=texts is not None,
        study={
            "fingerprint": study.fingerprint,
            "format": ANSWERS_FORMAT,
            "title": study.title,
            "measure": study.measure,
            "wording": wording,
            "texts": texts,
        },
    )
