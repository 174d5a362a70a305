"""Write docs/reference.md from the docstrings of the public names.

python docs/make_reference.py
"""

import ast
import inspect
import re
import sys
import textwrap
from functools import cached_property
from importlib import import_module
from itertools import pairwise
from pathlib import Path

MODULES = ["holsum", "holsum.cli", "holsum.plugins.leuven"]
PAGE = Path(__file__).with_name("reference.md")
OPENING = """# Reference

Every public name. Other modules and names may change in any release. [Plugins](plugins.md) has the
hooks. This page is written by `python docs/make_reference.py`; edit the docstrings, not the page.
"""
SECTION = re.compile(r"^(Args|Attributes|Returns|Yields|Raises|Examples?):\n", re.MULTILINE)


def markdown(docstring):
    """Turn a docstring in Google's style into Markdown."""
    opening, *sections = SECTION.split(docstring)
    parts = [opening.strip()]
    for heading, body in zip(sections[::2], sections[1::2], strict=True):
        body = textwrap.dedent(body).strip()
        if heading.startswith("Example"):
            parts.append(f"```pycon\n{body}\n```")
        elif heading in ("Returns", "Yields"):
            parts.append(f"**{heading}:** {body}")
        else:
            entries = re.sub(r"(?m)^(\S[^:]*):", r"- `\1`:", body).replace("\n    ", "\n  ")
            parts.append(f"**{heading.replace('Args', 'Arguments')}:**\n\n{entries}")
    return "\n\n".join(parts)


def signature(function):
    """Give a function's arguments and simple defaults, without annotations or private names."""
    parameters = []
    for parameter in inspect.signature(function).parameters.values():
        default = parameter.default
        if not isinstance(default, str | int | float | tuple | None):
            default = default if default is parameter.empty else ...
        if parameter.name not in ("self", "cls") and not parameter.name.startswith("_"):
            parameters.append(parameter.replace(annotation=parameter.empty, default=default))
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def constant_docstring(name):
    """Find the string that follows a constant's assignment, in a module of holsum."""
    for module in [m for key, m in sys.modules.items() if key.startswith("holsum.")]:
        if name in vars(module):
            for node, after in pairwise(ast.parse(inspect.getsource(module)).body):
                if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
                    return inspect.cleandoc(after.value.value)
    return None


def members(cls):
    """Yield the public methods and properties of a class, as (heading, docstring)."""
    for name, member in vars(cls).items():
        if name.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            yield name, inspect.getdoc(member)
        elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            yield name + signature(getattr(cls, name)), inspect.getdoc(getattr(cls, name))


def entries(module):
    """Yield what the page says of a module, as (heading level, name, call, docstring)."""
    for name in sorted(module.__all__, key=str.lower):
        thing = getattr(module, name)
        if getattr(thing, "__qualname__", None) != name:
            yield 3, name, "", constant_docstring(name)
            continue
        is_error = inspect.isclass(thing) and issubclass(thing, Exception)
        yield 3, name, "" if is_error else name + signature(thing), inspect.getdoc(thing)
        if inspect.isclass(thing):
            yield from ((4, f"{name}.{member}", "", doc) for member, doc in members(thing))


def page():
    """Return the whole page. A public name without a docstring is an error."""
    parts = [OPENING.strip()]
    for module in map(import_module, MODULES):
        names = sorted(module.__all__, key=str.lower)
        parts += [f"## {module.__name__}", ", ".join(f"`{name}`" for name in names)]
        for level, name, call, docstring in entries(module):
            if not docstring:
                raise ValueError(f"{module.__name__}.{name} has no docstring")
            wrapped = textwrap.fill(call, 100, subsequent_indent="    ")
            parts += [f"{'#' * level} `{name}`", call and f"```text\n{wrapped}\n```"]
            parts.append(markdown(docstring))
    return "\n\n".join(filter(None, parts)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
