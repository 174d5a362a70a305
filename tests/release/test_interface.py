"""Programs written for release 0.1.0 keep working. Additions pass; removals and changes fail.

`promised.json` was recorded from that release with the `describe_*` functions here.
Never record it again from later code.
"""

import dataclasses
import inspect
import json
from importlib import import_module
from pathlib import Path

import click
import pytest

import holsum

MODULES = ["holsum", "holsum.cli", "holsum.plugins.leuven"]
JSON_COMMANDS = [
    "summarize articles/mill.txt -l en --words 30",
    "summarize articles/mill.txt -l en --words 30 --method paper",
    "summarize articles/mill.txt -l en --words 30 --method covering --no-parse",
    "split articles/mill.txt -l en",
    "score articles/mill.txt --summary articles/short.txt -l en",
    "headline articles/mill.txt -l en --method span --no-parse",
    "topics articles/mill.txt -l en --no-parse",
    "evaluate tasks.jsonl -l en --method lead --method random --words 30",
    "tune tasks.jsonl -l en -o tuned.json --folds 2",
    "languages list",
    "languages check pack",
    "languages new xx -o new-pack",
    "space info random.space",
    "space similar random.space mill",
]
PLAIN = (bool, int, float, str, type(None))


def describe_arguments(function):
    """Return each argument's name and kind, and its default if that is a plain value."""
    described = []
    for name, argument in inspect.signature(function).parameters.items():
        entry = {"name": name, "kind": argument.kind.name}
        if argument.default is argument.empty and not entry["kind"].startswith("VAR_"):
            entry["required"] = True
        elif isinstance(argument.default, PLAIN):
            entry["default"] = argument.default
        described.append(entry)
    return described


def describe_object(thing):
    """Return the arguments of a function or class, and a class's public members."""
    described = {}
    if inspect.isfunction(thing):
        described["arguments"] = describe_arguments(thing)
    if inspect.isclass(thing):
        described["bases"] = [base.__name__ for base in thing.__mro__ if base.__name__[0] != "_"]
        if not issubclass(thing, Exception):
            described["arguments"] = describe_arguments(thing)
            names = {name for name in dir(thing) if name[0] != "_"}
            names |= {"__call__", "__iter__", "__len__", "__contains__"} & set(dir(thing))
            if dataclasses.is_dataclass(thing):
                names |= {field.name for field in dataclasses.fields(thing) if field.name[0] != "_"}
            described["members"] = {
                name: describe_object(member) if inspect.isfunction(member) else {}
                for name in sorted(names)
                for member in [getattr(thing, name, None)]
            }
    return described


def describe_hooks():
    """Return each hook's arguments and whether its first result wins."""
    return {
        name: {
            "arguments": list(inspect.signature(hook).parameters),
            "firstresult": hook.holsum_spec["firstresult"],
        }
        for name, hook in vars(import_module("holsum.hookspecs")).items()
        if hasattr(hook, "holsum_spec")
    }


def describe_commands(command=None, name="holsum", parent=None):
    """Return the flags and arguments of every command."""
    command = command or import_module("holsum.cli.app").holsum
    context = click.Context(command, parent, **command.context_settings)
    flags, arguments = {}, []
    for parameter in command.get_params(context):
        entry = {"required": parameter.required}
        if isinstance(parameter, click.Argument):
            arguments.append(entry | {"many": parameter.nargs == -1})
            continue
        entry |= {"switch": parameter.is_flag, "many": parameter.multiple}
        entry["choices"] = list(getattr(parameter.type, "choices", []))
        flags |= dict.fromkeys(parameter.opts + parameter.secondary_opts, entry)
    described = {name: {"flags": flags, "arguments": arguments}}
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            subcommand = command.get_command(context, child)
            described |= describe_commands(subcommand, f"{name} {child}", context)
    return described


def describe_keys(value, path=""):
    """Return the path of every key in a JSON value."""
    if isinstance(value, list):
        return set().union(*(describe_keys(item, f"{path}[]") for item in value))
    if isinstance(value, dict):
        paths = {f"{path}.{key}": item for key, item in value.items()}
        return set(paths).union(*(describe_keys(item, inner) for inner, item in paths.items()))
    return set()


def sample_objects():
    """Return objects whose attributes their classes do not show, or whose classes have no name."""
    text = holsum.Summarizer("en").prepare(Path("articles/mill.txt"))
    summary, space = holsum.summarize(text.documents, "en"), holsum.WordSpace("random.space")
    return {
        "text": text,
        "text.counts": text.counts,
        "pack": text.pack,
        "summary.trace[0]": summary.trace[0],
        "space": space,
        "space.info": space.info,
        "list_packs()[0]": holsum.list_packs()[0],
        "check_pack()": holsum.check_pack("pack"),
    }


def assert_same_calls_work(old, new, where):
    now = {argument["name"]: argument for argument in new}
    kinds = [argument["kind"] for argument in new]
    for place, argument in enumerate(old):
        name, kind = argument["name"], argument["kind"]
        if kind.startswith("VAR_"):
            assert kind in kinds, f"{where} lost *{name}"
            continue
        assert name in now, f"{where} lost the argument {name}"
        assert now[name]["kind"] in (kind, "POSITIONAL_OR_KEYWORD"), f"{where}: {name}"
        if kind != "KEYWORD_ONLY":
            assert new[place]["name"] == name, f"{where} moved the argument {name}"
        if argument.get("default") is not None:
            assert now[name].get("default") in (argument["default"], None), f"{where}: {name}"
    required = {argument["name"] for argument in old if argument.get("required")}
    assert {name for name in now if now[name].get("required")} <= required, where


def assert_compatible(old, new, where):
    assert old.keys() <= new.keys(), f"{where} is another kind of object"
    assert_same_calls_work(old.get("arguments", []), new.get("arguments", []), where)
    assert set(old.get("bases", [])) <= set(new.get("bases", [])), where
    for name, member in old.get("members", {}).items():
        assert name in new["members"], f"{where} lost the member {name}"
        assert_compatible(member, new["members"][name], f"{where}.{name}")


@pytest.mark.parametrize("module_name", MODULES)
def test_public_names_keep_their_arguments_and_members(promised, module_name):
    module = import_module(module_name)
    for name, old in promised["names"][module_name].items():
        assert name in module.__all__
        assert_compatible(old, describe_object(getattr(module, name)), f"{module_name}.{name}")


def test_results_keep_their_attributes(promised, stored):
    for name, sample in sample_objects().items():
        assert set(promised["attributes"][name]) - set(dir(sample)) == set(), name


def test_hooks_keep_their_arguments(promised):
    hooks = describe_hooks()
    for name, old in promised["hooks"].items():
        assert set(old["arguments"]) <= set(hooks[name]["arguments"]), name
        assert old["firstresult"] == hooks[name]["firstresult"], name


def test_commands_keep_their_flags(promised):
    commands = describe_commands()
    for name, old in promised["commands"].items():
        flags, arguments = commands[name]["flags"], commands[name]["arguments"]
        for flag, was in old["flags"].items():
            assert flag in flags, f"{name} lost {flag}"
            now = flags[flag]
            assert now["switch"] == was["switch"], f"{name} {flag}"
            assert now["many"] >= was["many"], f"{name} {flag}"
            assert now["required"] <= was["required"], f"{name} {flag}"
            assert not now["choices"] or set(was["choices"]) <= set(now["choices"]), flag
        assert not any(flags[flag]["required"] for flag in flags.keys() - old["flags"].keys()), name
        assert len(arguments) >= len(old["arguments"]), name
        for was, now in zip(old["arguments"], arguments, strict=False):
            assert now["many"] >= was["many"], name
            assert now["required"] <= was["required"], name
        assert not any(now["required"] for now in arguments[len(old["arguments"]) :]), name


@pytest.mark.parametrize("command", JSON_COMMANDS)
def test_json_keeps_its_keys(promised, stored, cli, command):
    keys = describe_keys(cli(*command.split(), "--format", "json").json)
    assert set(promised["json"][command]) - keys == set()


def test_batch_records_keep_their_keys(promised, stored, cli):
    lines = cli("batch", "articles", "-l", "en", "--words", 30, "--jobs", 1).out.splitlines()
    assert set(promised["json"]["batch"]) <= describe_keys([json.loads(line) for line in lines])


@pytest.mark.parametrize(
    "changed",
    [
        lambda a, *, c=2: None,
        lambda b, a, *, c=2: None,
        lambda a, b, *, c=2: None,
        lambda a, b=1, *, c=3: None,
        lambda a, b=1, *, c=2, d: None,
    ],
)
def test_an_incompatible_signature_is_caught(changed):
    old = describe_object(lambda a, b=1, *, c=2: None)
    assert_compatible(old, describe_object(lambda a, b=1, e=0, *, c=2, d=0: None), "grown")
    with pytest.raises(AssertionError):
        assert_compatible(old, describe_object(changed), "changed")
