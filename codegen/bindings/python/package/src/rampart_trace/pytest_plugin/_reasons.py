"""Puts what pytest reports into words."""

import pytest

_MAX_LENGTH = 500


def skip_reason(report: pytest.CollectReport | pytest.TestReport) -> str:
    given = report.longrepr[2] if isinstance(report.longrepr, tuple | list) else ""
    return str(given).removeprefix("Skipped: ")[:_MAX_LENGTH] or "skipped"


def interruption(error: BaseException) -> str:
    if isinstance(error, pytest.exit.Exception):
        return f"pytest.exit was called: {error.msg[:_MAX_LENGTH]}"
    # What pytest and xdist raise to stop early is a subclass, with the cause as its message.
    is_ctrl_c = type(error) is KeyboardInterrupt
    return "pytest was interrupted, as by Ctrl-C" if is_ctrl_c else f"pytest stopped early: {error}"
