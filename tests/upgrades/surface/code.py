"""What a version offers to scripts and imports, and each way in which a later one can break it."""

import json
import subprocess
from pathlib import Path

from tests.support.processes import clean_env

DESCRIBE = Path(__file__).parents[1] / "programs/describe.py"
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def describe(python, names=()):
    return json.loads(subprocess.check_output([*python, DESCRIBE, *names], env=clean_env()))


def command_breaks(then, now):
    for variable in set(then["variables"]) - set(now["variables"]):
        yield f"{variable} is no longer read"
    for path, old in then["commands"].items():
        if (new := now["commands"].get(path)) is None:
            yield f"{path} is gone"
            continue
        for variable in set(old["variables"]) - set(new["variables"]):
            yield f"{path} no longer reads {variable}"
        if new["arguments"][0] > old["arguments"][0] or new["arguments"][1] < old["arguments"][1]:
            yield f"{path} takes another number of arguments"
        for problem in _flag_breaks(old["flags"], new["flags"]):
            yield f"{path} {problem}"


def _flag_breaks(then, now):
    for flag, new in now.items():
        if new["required"] and not then.get(flag, {}).get("required"):
            yield f"{flag} is now required"
    for flag, old in then.items():
        if (new := now.get(flag)) is None:
            yield f"{flag} is gone"
        elif new["values"] != old["values"] or new["repeats"] < old["repeats"]:
            yield f"{flag} takes another number of values"
        elif new["choices"]:
            for choice in set(old["choices"] or ["any value"]) - set(new["choices"]):
                yield f"{flag} no longer takes {choice}"


def name_breaks(then, now, owner=""):
    for name, old in then.items():
        path, new = owner + name, now.get(name)
        if new is None:
            yield f"{path} is gone"
        elif new["kind"] != old["kind"]:
            yield f"{path} is no longer {old['kind']}"
        else:
            yield from name_breaks(old.get("members", {}), new.get("members", {}), f"{path}.")
            if "parameters" in old:
                for problem in _parameter_breaks(old["parameters"], new.get("parameters", [])):
                    yield f"{path} {problem}"
            for base in set(old.get("bases", ())) - set(new.get("bases", ())):
                yield f"{path} is no longer caught as {base}"
            for choice in set(old.get("choices", ())) - set(new.get("choices", ())):
                yield f"{path} no longer has {choice}"


def _parameter_breaks(then, now):
    def names(parameters, kinds):
        return [each["name"] for each in parameters if each["kind"] in kinds]

    for name in set(names(then, BY_NAME)) - set(names(now, BY_NAME)):
        yield f"no longer takes {name}"
    for kind, stars in (("VAR_POSITIONAL", "*"), ("VAR_KEYWORD", "**")):
        if names(then, [kind]) and not names(now, [kind]):
            yield f"no longer takes {stars}{names(then, [kind])[0]}"
    in_order = names(then, BY_POSITION)
    if names(now, BY_POSITION)[: len(in_order)] != in_order:
        yield "takes other parameters by position"
    required = {each["name"] for each in then if each["required"]}
    for each in now:
        if each["required"] and each["name"] not in required and not each["kind"].startswith("VAR"):
            yield f"now requires {each['name']}"
