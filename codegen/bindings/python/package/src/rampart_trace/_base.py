"""What the generated models have in common."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

_T = TypeVar("_T")

Omittable = Annotated[_T | None, Field(exclude_if=lambda value: value is None)]
"""A field that may be absent but never null, so `None` is not written."""


class Model(BaseModel):
    """An object in a record. Unknown fields are in `model_extra`, and `model_fields_set` tells null from absent."""

    model_config = ConfigDict(extra="allow", validate_by_name=True, protected_namespaces=())
