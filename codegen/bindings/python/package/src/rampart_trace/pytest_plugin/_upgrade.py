"""RAMPART's objects have the fields of trace v2. This carries a result through what later majors did to those."""

from typing import Any

from .._contract import load

_PLANS: list[dict[str, Any]] = load("upgrades.json")


def upgrade(result: dict[str, Any]) -> Any:
    """Raises `ValueError` for a result that only a step written in TypeScript could convert."""
    value: Any = result
    for plan in _PLANS:
        value = _follow(plan.get("result"), value, plan["types"])
    return value


def _follow(route: Any, value: Any, types: list[dict[str, Any]]) -> Any:
    if route is None or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [_follow(route["each"], item, types) for item in value]
    if isinstance(route, dict):
        # Trace v2 has no union, so the value of one is of a later major already, and stays as it is.
        return {key: _follow(route.get("each"), member, types) for key, member in value.items()}
    plan = types[route]
    if "converts" in plan:
        raise ValueError(f"the pytest plugin does not know the migration step {plan['converts'][0][1]}")
    below, renamed = plan.get("below", {}), plan.get("renamed", {})
    kept = {key: member for key, member in value.items() if key not in plan.get("dropped", ())}
    return {renamed.get(key, key): _follow(below.get(key), member, types) for key, member in kept.items()}
