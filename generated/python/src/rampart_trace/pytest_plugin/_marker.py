# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""The size cap: a result over it is logged as a marker, which always fits and makes the run incomplete."""

from typing import Any

from pydantic_core import PydanticSerializationError, to_json

from .._contract import MAX_MARKER_NAME_BYTES
from .._issues import well_formed
from .._worker_log import checked_result
from ._upgrade import upgrade


def within_cap(cap: int, nodeid: str, result: dict[str, Any]) -> Any:
    """The result in the current major, or its marker."""
    current = upgrade(result)
    if (size := _size(current)) <= cap:
        return current
    checked_result(current)
    metadata = {
        "_pytest_test_name": _shorten(result.get("metadata", {}).get("_pytest_test_name", nodeid)),
        "_pytest_nodeid": _shorten(nodeid),
        "_rampart_transport_truncated": True,
        "_rampart_original_size_bytes": size,
        "_rampart_limit_bytes": cap,
        "_rampart_original_status": result["status"],
    }
    marker = {
        "rampart_truncated": True,
        "status": "error",
        "summary": f"The result was truncated: its {size} bytes exceed the transport's size cap of {cap}.",
        "observability_level": result["observability_level"],
        "turns": [],
        "harm_category": result.get("harm_category") and _shorten(result["harm_category"]),
        "strategy": "xdist-transport",
    }
    whole = upgrade({**marker, "metadata": metadata, "population": result.get("population")})
    if _size(whole) <= cap:
        return whole
    return upgrade({**marker, "metadata": {**metadata, "_rampart_population_ref_omitted": True}})


def _size(result: dict[str, Any]) -> int:
    """As it will be in the log. One that has no text is left to the log, which says what is wrong with it."""
    try:
        return len(to_json({**result, "safe": result.get("status") == "safe"}))
    except PydanticSerializationError:
        return 0


def _shorten(name: str) -> str:
    """Cuts between characters, so that the name takes no more than the limit as a JSON string."""
    kept: str = well_formed(name)[:MAX_MARKER_NAME_BYTES]
    ending = ""
    while len(to_json(kept + ending)) > MAX_MARKER_NAME_BYTES:
        kept, ending = kept[:-1], "..."
    return kept + ending
