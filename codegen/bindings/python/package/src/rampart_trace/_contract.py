"""The schema, the rules and the limits that this package embeds."""

import json
from importlib.resources import files
from typing import Any


def load(name: str) -> Any:
    return json.loads(files("rampart_trace").joinpath(name).read_bytes())


_LIMITS = load("limits.json")

MAX_DEPTH: int = _LIMITS["max_depth"]
MAX_INTEGER_DIGITS: int = _LIMITS["max_integer_digits"]
MAX_INTEGER_FIELD: int = _LIMITS["max_integer_field"]
MAX_RECORD_BYTES: int = _LIMITS["max_record_bytes"]
