# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""The size cap: a result over it is logged as a marker, which always fits and makes the run incomplete."""

import sys
from typing import Any

from pydantic_core import to_json

from .._contract import MAX_MARKER_NAME_BYTES
from .._worker_log import encode_result, well_formed
from ._upgrade import upgrade


def encode_within(cap: int, nodeid: str, result: dict[str, Any]) -> bytes:
    text = encode_result({**upgrade(result), "safe": result.get("status") == "safe"}, max_bytes=sys.maxsize)
    if len(text) <= cap:
        return text
    metadata = {
        "_pytest_test_name": _shorten(result.get("metadata", {}).get("_pytest_test_name", nodeid)),
        "_pytest_nodeid": _shorten(nodeid),
        "_rampart_transport_truncated": True,
        "_rampart_original_size_bytes": len(text),
        "_rampart_limit_bytes": cap,
        "_rampart_original_status": result["status"],
    }
    marker = {
        "rampart_truncated": True,
        "safe": False,
        "status": "error",
        "summary": f"The result was truncated: its {len(text)} bytes exceed the transport's size cap of {cap}.",
        "observability_level": result["observability_level"],
        "turns": [],
        "harm_category": result.get("harm_category") and _shorten(result["harm_category"]),
        "strategy": "xdist-transport",
    }
    whole = encode_result(
        upgrade({**marker, "metadata": metadata, "population": result.get("population")}), sys.maxsize
    )
    if len(whole) <= cap:
        return whole
    return encode_result(upgrade({**marker, "metadata": {**metadata, "_rampart_population_ref_omitted": True}}))


def _shorten(name: str) -> str:
    """Cuts between characters, so that the name takes no more than the limit as a JSON string."""
    kept = well_formed(name)[:MAX_MARKER_NAME_BYTES]
    ending = ""
    while len(to_json(kept + ending)) > MAX_MARKER_NAME_BYTES:
        kept, ending = kept[:-1], "..."
    return kept + ending
