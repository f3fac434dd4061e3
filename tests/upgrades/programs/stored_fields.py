"""Prints the fields of each struct that a version of the server stores and writes back."""

import importlib
import json
import pkgutil

from msgspec import Struct, inspect

import shutbox_server

ROOTS = ("Snapshot", "Progress", "Entry", "Tally", "Record")


def fields_of(*kinds):
    found = {}

    def visit(info):
        if isinstance(info, inspect.StructType):
            found[info.cls.__name__] = [field.encode_name for field in info.fields]
        if isinstance(info, Struct | tuple):
            parts = (
                info
                if isinstance(info, tuple)
                else map(info.__getattribute__, info.__struct_fields__)
            )
            for part in parts:
                visit(part)

    visit(inspect.multi_type_info(kinds))
    return found


def stored_types():
    """By name, since their modules may move."""
    modules = pkgutil.walk_packages(shutbox_server.__path__, "shutbox_server.")
    named = [item for each in modules for item in vars(importlib.import_module(each.name)).items()]
    return {kind for name, kind in named if name in ROOTS and issubclass(kind, Struct)}


if __name__ == "__main__":
    print(json.dumps(fields_of(*stored_types())))
