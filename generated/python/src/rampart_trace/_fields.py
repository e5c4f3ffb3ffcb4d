# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Keeps a model's declared fields and its unknown ones apart."""

from collections.abc import Iterable, Mapping
from functools import cache
from inspect import isdatadescriptor
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ConfigDict


class Fields(BaseModel):
    """A model in whose code a misspelt name is an error, although its data may hold unknown fields."""

    model_config = ConfigDict(extra="allow", protected_namespaces=())

    @property
    def model_extra(self) -> dict[str, Any]:
        """The unknown fields. Add to it to set one; the key of a declared field is refused on writing."""
        if self.__pydantic_extra__ is None:
            self.__pydantic_extra__ = {}
        return self.__pydantic_extra__

    # Type checkers would take any attribute if they saw `__setattr__`.
    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            if not (isdatadescriptor(getattr(type(self), name, None)) or name in self.__private_attributes__):
                require_fields(type(self), [name], AttributeError)
            super().__setattr__(name, value)

        @classmethod
        def model_construct(cls, _fields_set=None, **values):
            require_fields(cls, values)
            return super().model_construct(_fields_set, **values)

        def copy(self, *, update=None, **options):
            require_fields(type(self), update or ())
            return super().copy(update=update, **options)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy, with new values for the declared fields in `update`."""
        require_fields(type(self), update or ())
        return super().model_copy(update=update, deep=deep)


def require_fields(model: type[Fields], names: Iterable[str], error: type[Exception] = TypeError) -> None:
    for name in names:
        if name not in model.__pydantic_fields__:
            raise error(f"{model.__name__} has no field {name!r}; to set an unknown one, add it to model_extra")


@cache
def layout(model: type[Fields]) -> dict[str, tuple[str, bool]]:
    """For the name of each field that is written, its key in JSON and whether `None` is written as null."""
    fields = [(name, field) for name, field in model.__pydantic_fields__.items() if not field.exclude]
    return {name: (field.serialization_alias or name, field.exclude_if is None) for name, field in fields}


def members(model: type[Fields], values: Mapping[str, Any], given: Iterable[str]) -> dict[str, Any]:
    """The declared fields that are present, by their keys. A null is present only if it was `given`."""
    return {
        key: value
        for name, (key, is_nullable) in layout(model).items()
        if (value := values.get(name)) is not None or (is_nullable and name in given)
    }
