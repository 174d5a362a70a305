"""Summaries that were made elsewhere: JSON Lines with an `id` and a `text`."""

import json
import re
from pathlib import Path

from holsum._helpers.decoding import read_text
from holsum.errors import HolsumError


def name_of(path: Path) -> str:
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def read_summaries(path: Path, encoding: str | None, max_mb: float | None) -> dict[str, str]:
    """Texts by id. A text may be a list of sentences."""
    summaries: dict[str, str] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path, encoding, max_mb)), 1):
        if not line.strip():
            continue
        origin = f"{path}, line {number}"
        try:
            record = json.loads(line.lstrip("\ufeff"), strict=False)
        except (ValueError, RecursionError):
            raise HolsumError(f"{origin}: not one JSON object; correct the line") from None
        match record:
            case {"id": str() | int() as name} if str(name) in summaries:
                raise HolsumError(f"{origin}: the id {name!r} is used twice; keep one summary")
            case {"id": str() | int() as name, "text": str(text)}:
                summaries[str(name)] = text
            case {"id": str() | int() as name, "text": [*lines]} if set(map(type, lines)) <= {str}:
                summaries[str(name)] = "\n".join(lines)
            case {"id": name, "error": error}:
                raise HolsumError(
                    f"{origin}: the batch made no summary of {name!r} ({error});"
                    " mend that task, or take it out of this file and the corpus"
                )
            case _:
                raise HolsumError(f"{origin}: a summary needs an `id` and a `text`; add them")
    return summaries
