"""Tok Pisin for holsum. This module is imported whenever holsum starts, so it only points."""

from pathlib import Path

from holsum import hookimpl


@hookimpl
def holsum_pack_paths() -> list[Path]:
    return [Path(__file__).parent / "tpi"]
