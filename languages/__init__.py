"""The built-in language packs, one folder each."""

from pathlib import Path

from holsum import hookimpl


@hookimpl(trylast=True)
def holsum_pack_paths() -> list[Path]:
    return [Path(__file__).parent]
