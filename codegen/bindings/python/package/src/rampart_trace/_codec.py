"""Reads and writes records."""

from pydantic_core import to_json

from ._build import build_record
from ._contract import MAX_RECORD_BYTES
from ._issues import Issue, refusal
from ._parse import check_size, parse_json
from ._validate import checked
from .models import ResultRecord


def deserialize_record(text: str | bytes, *, max_bytes: int = MAX_RECORD_BYTES) -> ResultRecord:
    """Reads one record from JSON text or its UTF-8 bytes, and checks the schema and every rule.

    Args:
        text: The record.
        max_bytes: The largest record, in UTF-8 bytes. The default is 64 MiB.

    Raises:
        SchemaError: With the issues, or its subclass `UnsupportedSchemaVersionError` for another version.
    """
    data = text if type(text) is bytes else _to_bytes(text)
    check_size(data, max_bytes)
    issues: list[Issue] = []
    return build_record(parse_json(data, issues), issues)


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
    data = to_json(checked(record))
    check_size(data, max_bytes)
    return data.decode()


def _to_bytes(text: str | bytes) -> bytes:
    if isinstance(text, bytes | bytearray):
        return bytes(text)
    if not isinstance(text, str):
        raise TypeError(f"Give JSON text as str or bytes, not {type(text).__name__}")
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        raise refusal("lone-surrogate", f"has half of a surrogate pair at character {error.start}") from None
