"""Turns freshly parsed values into a record, checking them once and copying as little as it can."""

from typing import Any

from pydantic_core import SchemaValidator

from ._base import CHECKED, Model
from ._issues import Issue
from ._validate import check_plain, is_valid_and_known
from .models import ResultRecord

_AS_IT_IS = {"type": "any"}
_INNER = {"list": "items_schema", "dict": "values_schema", "nullable": "schema"}


def _without_checks(node: Any) -> Any:
    """Pydantic's schema of the models, with only what turns a plain value into another type."""
    if isinstance(node, list):
        return [_without_checks(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _without_checks(member) for key, member in node.items()}
    kind = str(node.get("type"))
    if kind == "function-wrap":
        return node["schema"] | ({"ref": node["ref"]} if "ref" in node else {})
    is_plain = kind in ("str", "int", "bool") or (kind in _INNER and node.get(_INNER[kind]) == _AS_IT_IS)
    return _AS_IT_IS if is_plain else node


# A model that names a later one is incomplete until it is rebuilt.
for _model in Model.__subclasses__():
    _model.model_rebuild()
_BUILDER = SchemaValidator(_without_checks(ResultRecord.__pydantic_core_schema__))


def build_record(value: object, found: list[Issue]) -> ResultRecord:
    """`found` has the parser's issues. The validator looks for unknown fields far more quickly than pydantic does."""
    is_usual = not found and is_valid_and_known(value)
    if not is_usual:
        check_plain(value, "", found)
    record: ResultRecord = _BUILDER.validate_python(value, context=CHECKED, extra="ignore" if is_usual else None)
    return record
