"""Each way in which a later schema.json can break a program that was written for an earlier one.

A command must take all that it took, and a message must promise all that it promised. Shapes are
matched by their place and their `type`, so the names under `$defs` are free to change.
"""

import json

UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")


def read_schema(version):
    return json.loads((version.tree / "protocol/schema.json").read_text())


def schema_breaks(then, now):
    for side, comparison in (("Command", _Commands), ("Message", _Messages)):
        root = {"$ref": f"#/$defs/{side}"}
        yield from comparison(then, now).breaks(side.lower(), root, root)


def _forms(shape, schema):
    """Each form that a value may take, under its JSON type and its `type` field, if it has one."""
    if "$ref" in shape:
        return _forms(schema["$defs"][shape["$ref"].rpartition("/")[2]], schema)
    if union := shape.get("anyOf") or shape.get("oneOf"):
        forms = {}
        for each in union:
            for key, found in _forms(each, schema).items():
                forms.setdefault(key, []).extend(found)
        return forms
    kinds = shape.get("type", "anything")
    tag = shape.get("properties", {}).get("type", {}).get("const")
    return {(kind, tag): [shape] for kind in ([kinds] if isinstance(kinds, str) else kinds)}


def _values(forms):
    """The closed set that these forms make up, or None if it is open."""
    sets = [[form["const"]] if "const" in form else form.get("enum") for form in forms]
    return None if None in sets else {value for each in sets for value in each}


class _Comparison:
    def __init__(self, then, now):
        self._then, self._now = then, now

    def breaks(self, path, then, now):
        old, new = _forms(then, self._then), _forms(now, self._now)
        if self.changes_type({kind for kind, _ in old}, {kind for kind, _ in new}):
            yield f"{path} changed type"
            return
        for (kind, tag), forms in old.items():
            here = f"{path}[{tag}]" if tag else path
            if not (later := new.get((kind, tag))):
                yield from [f"{here} is gone"] if tag else []
                continue
            yield from self.value_breaks(here, _values(forms), _values(later))
            for form in forms:
                # One form that holds is enough: another may be for a new subprotocol.
                yield from min((list(self._form_breaks(here, form, n)) for n in later), key=len)

    def _form_breaks(self, path, old, new):
        yield from self.demand_breaks(path, old, new)
        for name, shape in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.breaks(f"{path}.{name}", shape, new["properties"][name])
            else:
                yield f"{path}.{name} is gone"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict):
                yield from self.breaks(path, old[inner], new.get(inner) or {})


class _Commands(_Comparison):
    def changes_type(self, old, new):
        return not old <= new

    def value_breaks(self, path, old, new):
        if new is not None:
            for value in (old or {"any value"}) - new:
                yield f"{path} no longer takes {value}"

    def demand_breaks(self, path, old, new):
        for name in set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{path}.{name} is now required"
        for bounds, sign in ((UPPER_BOUNDS, 1), (LOWER_BOUNDS, -1)):
            for bound in new.keys() & bounds:
                if bound not in old or sign * new[bound] < sign * old[bound]:
                    yield f"{path} has a tighter {bound}"
        if new.get("pattern") not in (None, old.get("pattern")):
            yield f"{path} has another pattern"


class _Messages(_Comparison):
    def changes_type(self, old, new):
        return not new <= old

    def value_breaks(self, path, old, new):
        if old is not None:
            for value in (new or {"any value"}) - old:
                yield f"{path} may now be {value}"

    def demand_breaks(self, path, old, new):
        for name in set(old.get("required", ())) - set(new.get("required", ())):
            if name in new.get("properties", {}):
                yield f"{path}.{name} is no longer required"
