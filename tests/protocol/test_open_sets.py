"""A closed set in a message: listed in the schema, and open to a newer server's values."""

from typing import Annotated

import pytest
from pydantic import TypeAdapter, ValidationError

from shutbox_protocol.messages import Error
from shutbox_protocol.open_model import OpenModel
from shutbox_protocol.schema import json_schema


def models(base):
    for model in base.__subclasses__():
        yield model
        yield from models(model)


def test_every_listed_set_takes_another_value_unless_validation_is_strict():
    schema = json_schema()["$defs"]
    sets = [
        model.model_fields[name]
        for model in models(OpenModel)
        for name, shape in schema.get(model.__name__, {}).get("properties", {}).items()
        if any("enum" in each for each in (shape, *shape.get("anyOf", ())))
    ]
    assert len(sets) >= 17
    for field in sets:
        adapter = TypeAdapter(Annotated[field.annotation, field.description, *field.metadata])
        assert adapter.validate_python("new") == "new"
        with pytest.raises(ValidationError):
            adapter.validate_python("new", strict=True)
        with pytest.raises(ValidationError):
            adapter.validate_python(7)


@pytest.mark.parametrize("mode", ["python", "json"])
@pytest.mark.parametrize("code", ["stale", "new"])
def test_a_value_is_written_as_it_came(mode, code):
    fields = {"type": "error", "code": code, "message": "No."}
    assert Error(**fields).model_dump(mode=mode, exclude_unset=True, warnings="error") == fields
