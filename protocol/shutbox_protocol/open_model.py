"""The base of everything that the server sends."""

from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

_Words = TypeVar("_Words")


class OpenModel(BaseModel):
    """Ignores unknown fields, so that a client outlives additions to the protocol."""

    model_config = ConfigDict(frozen=True, extra="ignore")


class OpenSet:
    """Lets a Literal field carry any text that a newer server sends.

    The schema still lists the known values, and strict validation takes no others.
    """

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.lax_or_strict_schema(
            core_schema.str_schema(strict=True),
            handler(source),
            serialization=core_schema.simple_ser_schema("str"),
        )

    @staticmethod
    def __get_pydantic_json_schema__(schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema["strict_schema"])


Open = Annotated[_Words, OpenSet]


def by_type(union: Any) -> dict[str, Any]:
    """The models of a union, by the value of their `type` field."""
    return {get_args(model.model_fields["type"].annotation)[0]: model for model in get_args(union)}
