"""What the generated models have in common: each of pydantic's ways in and out checks every rule."""

from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import Field, SerializationInfo, ValidationError, ValidationInfo, model_serializer, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError, to_jsonable_python

from ._fields import Fields, layout, members, require_fields
from ._issues import SchemaError, to_keys
from ._validate import checked

_T = TypeVar("_T")

Omittable = Annotated[_T | None, Field(exclude_if=lambda value: value is None)]
"""A field that may be absent but never null, so `None` is not written."""

CHECKED = object()
"""The context in which pydantic builds models from a value that has passed as a whole."""


class Model(Fields):
    """An object in a record. Unknown fields are in `model_extra`, and `model_fields_set` tells null from absent."""

    __pointer__: ClassVar[str]
    """Where the embedded schema describes this type."""

    def __init__(self, /, **fields: Any) -> None:
        require_fields(type(self), fields)
        unwritten = {name: fields[name] for name in fields.keys() - layout(type(self))}
        self._build(members(type(self), fields, fields) | unwritten, self)

    # Without this mark pydantic would pass data, with its unknown fields, through the constructor.
    __init__.__pydantic_base_init__ = True  # type: ignore[attr-defined]

    @classmethod
    def _build(cls, value: object, instance: "Model | None" = None) -> Any:
        try:
            checked(value, cls.__pointer__)
        except SchemaError as error:
            # The input stays out, since a server would send it back once for each issue.
            details = [
                InitErrorDetails(type=PydanticCustomError(one.code, one.message), loc=to_keys(one.path), input="...")
                for one in error.issues
            ]
            raise ValidationError.from_exception_data(cls.__name__, details) from None
        return cls.__pydantic_validator__.validate_python(value, context=CHECKED, self_instance=instance)

    @model_validator(mode="wrap")
    @classmethod
    def _validate(cls, value: object, handler: Any, info: ValidationInfo) -> Any:
        return handler(value) if info.context is CHECKED else cls._build(value)

    # With a return type, pydantic would put that in place of the fields in its JSON Schema.
    @model_serializer
    def _serialize(self, info: SerializationInfo):  # type: ignore[no-untyped-def]
        choice: dict[str, Any] = {"include": info.include, "exclude": info.exclude}
        return to_jsonable_python(checked(self, self.__pointer__), **choice)
