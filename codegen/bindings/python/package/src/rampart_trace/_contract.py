"""The data that this package embeds."""

import json
from importlib.resources import files
from typing import Any


def load(name: str) -> Any:
    return json.loads(files("rampart_trace").joinpath(name).read_bytes())


_LIMITS = load("limits.json")
_STAMP = load("stamp.json")

TRANSPORT: dict[str, Any] = load("transport.json")
VERSION_KEY: str = _STAMP["key"]
VERSION_VALUE: str = _STAMP["value"]

MAX_DEPTH: int = _LIMITS["max_depth"]
MAX_INTEGER_DIGITS: int = _LIMITS["max_integer_digits"]
MAX_RECORD_BYTES: int = _LIMITS["max_record_bytes"]
MAX_RECORD_VALUES: int = _LIMITS["max_record_values"]
DEFAULT_RESULT_CAP_BYTES: int = _LIMITS["default_result_cap_bytes"]
MIN_RESULT_CAP_BYTES: int = _LIMITS["min_result_cap_bytes"]
MAX_MARKER_NAME_BYTES: int = _LIMITS["max_marker_name_bytes"]
