"""The `holsum` command. The other names here are for plugins that add a subcommand."""

from .app import main
from .options import format_option, input_options, language_options, sources
from .output import emit, emit_json, progress

__all__ = [
    "emit",
    "emit_json",
    "format_option",
    "input_options",
    "language_options",
    "main",
    "progress",
    "sources",
]
