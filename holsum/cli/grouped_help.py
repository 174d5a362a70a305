"""A `--help` that lists the everyday options first, and the rest under headings."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Function = TypeVar("Function", bound=Callable[..., Any])

LENGTH, READING, METHODS = "Other lengths", "Reading the input", "Adjusting a method"


class GroupedOption(click.Option):
    """Declares an option that `GroupedCommand` lists under the heading `group`."""

    def __init__(self, *declarations: Any, group: str, **settings: Any) -> None:
        super().__init__(*declarations, **settings)
        self.group = group


class GroupedCommand(click.Command):
    """Makes a command whose help opens with the options that are in no group."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {"Options": [], LENGTH: [], READING: []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                group = parameter.group if isinstance(parameter, GroupedOption) else "Options"
                groups.setdefault(group, []).append(row)
        for heading, rows in groups.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=24)


def grouped_option(
    group: str, *declarations: str, **settings: Any
) -> Callable[[Function], Function]:
    """Declare an option as `click.option` does, in a group."""
    return click.option(*declarations, cls=GroupedOption, group=group, **settings)
