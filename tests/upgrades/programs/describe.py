"""Prints the commands, public names and notable strings of whichever version runs it, as JSON.

Without arguments it finds the public names itself. With arguments it describes those, so that a
later version is asked for the very imports that a release had.

It looks at live objects. Tools that read the source, such as griffe, miss the fields of a model
that is built at run time.
"""

import ast
import dataclasses
import inspect
import json
import pkgutil
import re
import sys
import typing
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

import click
from pydantic import BaseModel

PUBLIC_MODULES = (
    "shutbox_client",
    "shutbox_protocol.messages",
    "shutbox_protocol.verify",
    "shutbox_game.rules",
    "shutbox_game.strategies",
    "shutbox_game.odds",
    "shutbox_game.evaluation",
)
MADE_ONLY_BY_THE_SDK = ("Client", "Room")


def root_command():
    (entry,) = entry_points(group="console_scripts", name="shutbox")
    with patch.object(click.Command, "main", autospec=True) as main, suppress(SystemExit):
        entry.load()()
    return main.call_args.args[0]


def commands(command, path="shutbox", parent=None):
    context = click.Context(command, parent, **command.context_settings)
    flags, variables, fewest, most = {}, [], 0, 0
    for each in command.get_params(context):
        variables += [each.envvar] if isinstance(each.envvar, str) else each.envvar or []
        if isinstance(each, click.Argument):
            fewest += abs(each.nargs) * each.required
            most += each.nargs if each.nargs > 0 else float("inf")
            continue
        for flag in each.opts + each.secondary_opts:
            flags[flag] = {
                "values": 0 if each.is_flag else each.nargs,
                "repeats": each.multiple,
                "required": each.required,
                "choices": [str(choice) for choice in getattr(each.type, "choices", ())],
            }
    found = {path: {"flags": flags, "variables": variables, "arguments": [fewest, most]}}
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}", context)
    return found


@cache
def syntax(file):
    return ast.parse(Path(file).read_text())


def strings(package, pattern):
    files = Path(find_spec(package).origin).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.walk(syntax(file)))
    texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    return sorted(text for text in texts if re.fullmatch(pattern, text))


def is_ours(thing):
    return str(thing.__module__).startswith("shutbox_")


def public(names):
    return sorted({name for name in names if not name.startswith("_")})


def exported(module):
    """Its `__all__`, or else what it defines itself."""
    names = []
    for node in syntax(module.__file__).body:
        match node:
            case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
                names.append(name)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                names.append(name)
    return public(getattr(module, "__all__", names))


def field_types(cls):
    if issubclass(cls, BaseModel):
        return {name: field.annotation for name, field in cls.model_fields.items()}
    return {n: t for n, t in typing.get_type_hints(cls).items() if t is not dataclasses.KW_ONLY}


def set_on_self(cls):
    for base in filter(is_ours, cls.__mro__):
        for node in syntax(inspect.getfile(base)).body:
            if isinstance(node, ast.ClassDef) and node.name == base.__name__:
                for each in ast.walk(node):
                    match each:
                        case ast.Attribute(ast.Name("self"), name, ast.Store()):
                            yield name


def members(cls):
    borrowed = {name for base in cls.__mro__[1:] if not is_ours(base) for name in dir(base)}
    names = public([*set(dir(cls)) - borrowed, *field_types(cls), *set_on_self(cls)])
    return {name: getattr(cls, name, None) for name in names}


def handed_out(thing):
    """The types one step away: what a function returns, a class holds or an alias is made of."""
    if isinstance(thing, list):  # the parameters of a Callable
        return thing
    if typing.get_origin(thing):
        return typing.get_args(thing)
    if isinstance(thing, property):
        return [thing.fget]
    if inspect.isfunction(thing):
        return [typing.get_type_hints(thing).get("return")]
    if inspect.isclass(thing) and is_ours(thing):
        fields = field_types(thing)
        return [*(fields[name] for name in public(fields)), *members(thing).values()]
    return []


def public_names():
    modules = map(import_module, PUBLIC_MODULES)
    named = {f"{m.__name__}.{name}": getattr(m, name) for m in modules for name in exported(m)}
    seen = list(named.values())
    for thing in seen:  # which grows as it is read
        for found in handed_out(thing):
            if not any(found is known for known in seen):
                seen.append(found)
                if inspect.isclass(found) and is_ours(found):
                    named[f"{found.__module__}.{found.__name__}"] = found
    return list(named)


def parameters(function):
    return [
        {"name": each.name, "kind": each.kind.name, "required": each.default is each.empty}
        for each in inspect.signature(function).parameters.values()
    ]


def describe(thing):
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        kind = "an async function" if inspect.iscoroutinefunction(thing) else "a function"
        return {"kind": kind, "parameters": parameters(thing)}
    if typing.get_origin(thing) is typing.Literal:
        return {"kind": "a value", "choices": typing.get_args(thing)}
    if typing.get_origin(thing) or not inspect.isclass(thing):
        return {"kind": "a value", "is_property": isinstance(thing, property)}
    found = {"kind": "a class", "members": {n: describe(m) for n, m in members(thing).items()}}
    if issubclass(thing, Exception):
        found["bases"] = [base.__name__ for base in thing.__mro__]
    # A model's parameters are its fields, and the schema says which are required.
    if not issubclass(thing, BaseModel) and thing.__name__ not in MADE_ONLY_BY_THE_SDK:
        with suppress(ValueError):  # a plain exception has no signature
            found["parameters"] = parameters(thing)
    return found


def described(names):
    for name in names:
        try:
            thing = pkgutil.resolve_name(":".join(name.rsplit(".", 1)))
        except (ImportError, AttributeError):
            continue
        yield name, describe(thing)


surface = {
    "commands": commands(root_command()),
    "names": dict(described(sys.argv[1:] or public_names())),
    "variables": strings("shutbox_cli", r"SHUTBOX_\w+"),
    "paths": strings("shutbox_server", r"/[\w./-]*"),
    "subprotocols": strings("shutbox_protocol", r"shutbox\.v[\w.]+"),
}
print(json.dumps(surface))
