"""Writes JSON that is safe to print."""

import json
import re
from typing import Any

_UNSAFE = r"[\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff]"


def to_json(data: Any, indent: int | None = None) -> str:
    """Return readable JSON, with control characters, line separators and surrogates escaped."""
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return re.sub(_UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)
