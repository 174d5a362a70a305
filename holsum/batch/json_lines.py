"""A batch's results as JSON Lines, in a file that a kill can't spoil."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from holsum.errors import HolsumError

Record = dict[str, Any]
"""An `id`, and then either the keys of `Summary.to_dict` or an `error`."""

_UNSAFE = r"[\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff]"
_OPENING = b'{"id": '
_RESULTS = {"similarity", "error"}


def to_json(data: Any, indent: int | None = None) -> str:
    """Readable JSON in which control characters, line separators and surrogates are escaped."""
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return re.sub(_UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)


def finished_records(path: Path) -> Iterator[tuple[Record, int]]:
    """Each whole record, and the offset after it. A last line that was cut off is passed over."""
    offset = 0
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            # After a power cut, a file may end in zeros.
            begun = _OPENING.startswith(line[: len(_OPENING)].rstrip(b"\0"))
            if begun and not line.endswith(b"\n"):
                return
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not (isinstance(record, dict) and "id" in record and record.keys() & _RESULTS):
                raise HolsumError(
                    f"{path}, line {number}: not a batch's result; resume only a batch's own output"
                )
            offset += len(line)
            yield record, offset
