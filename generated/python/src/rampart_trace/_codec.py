# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Reads and writes records."""

from pydantic_core import to_json

from ._contract import MAX_RECORD_BYTES
from ._issues import refusal
from ._json_rules import check_json_rules
from ._parse import parse_json
from ._validate import check_schema, check_version
from .models import ResultRecord


def deserialize_record(text: str | bytes, *, max_bytes: int = MAX_RECORD_BYTES) -> ResultRecord:
    """Reads one record from JSON text or its UTF-8 bytes, and checks the schema and every rule.

    Args:
        text: The record.
        max_bytes: The largest record, in UTF-8 bytes. The default is 64 MiB.

    Raises:
        SchemaError: With the issues, or its subclass `UnsupportedSchemaVersionError` for another version.
    """
    return ResultRecord.model_validate(_read(_to_bytes(text), max_bytes), by_name=False)


def serialize_record(record: ResultRecord, *, max_bytes: int = MAX_RECORD_BYTES) -> str:
    """Writes a record as one line of JSON, with no line break, but only if `deserialize_record` would take it back.

    Unknown fields are kept, and a field that was never set is left out.

    Args:
        record: The record, which is left as it is.
        max_bytes: The largest record, in UTF-8 bytes. The default is 64 MiB.

    Raises:
        SchemaError: With the issues, or its subclass `UnsupportedSchemaVersionError` for another version.
    """
    if not isinstance(record, ResultRecord):
        raise TypeError(f"Give a ResultRecord, not {type(record).__name__}")
    try:
        value = record.model_dump(by_alias=True, exclude_unset=True, warnings=False)
    except ValueError as error:
        raise refusal("not-json", "holds a value that pydantic cannot write, such as a cycle") from error
    return write_value(value, max_bytes).decode()


def write_value(value: object, max_bytes: int) -> bytes:
    """The text of a record that is given as plain values, if it is valid."""
    check_json_rules(value)
    data = to_json(value)
    _read(data, max_bytes)
    return data


def _to_bytes(text: str | bytes) -> bytes:
    if isinstance(text, bytes | bytearray):
        return bytes(text)
    if not isinstance(text, str):
        raise TypeError(f"Give JSON text as str or bytes, not {type(text).__name__}")
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        raise refusal("lone-surrogate", f"has half of a surrogate pair at character {error.start}") from None


def _read(data: bytes, max_bytes: int) -> object:
    if len(data) > max_bytes:
        raise refusal("limit", f"is larger than the limit of {max_bytes} bytes")
    value, is_clean = parse_json(data)
    check_version(value)
    if not is_clean:
        check_json_rules(value)
    check_schema(value, len(data))
    return value
