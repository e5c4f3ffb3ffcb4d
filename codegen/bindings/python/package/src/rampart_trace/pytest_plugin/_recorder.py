"""Writes each test's results when it ends, in the process that ran it."""

import os
from collections import Counter, deque
from collections.abc import Generator
from typing import Any

import pytest

from .._issues import printable, well_formed
from ._convert import error_result, to_trace
from ._hook import listen_to_rampart
from ._marker import within_cap
from ._reasons import interruption, skip_reason
from ._selection import is_safety_test
from ._shard import ShardLog

_OUTSIDE = "(outside any test)"


class Recorder:
    """A result is written after its test's teardown, since RAMPART and the test may still change it until then."""

    def __init__(self, config: pytest.Config, log: ShardLog, result_cap: int) -> None:
        self._log = log
        self._result_cap = result_cap
        self._is_worker = hasattr(config, "workerinput")
        self._process = os.getpid()
        self._item: pytest.Item | None = None
        self._pending: deque[Any] = deque()
        self._errors: list[dict[str, Any]] = []
        """What the current test has raised."""
        self._failed: set[str] = set()
        listen_to_rampart(config, self._receive)
        config.add_cleanup(self._flush)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, None, None]:
        self._flush()
        self._item = item
        return (yield)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        error = call.excinfo.value if call.excinfo else None
        is_expected = report.skipped and hasattr(report, "wasxfail")
        if is_expected and isinstance(error, pytest.xfail.Exception):
            self._log.not_run[item.nodeid] = f"xfail: {error.msg}"
        # A safety test that is expected to fail has still observed nothing.
        elif report.failed or (is_expected and (self._pending or is_safety_test(item))):
            self._failed.add(item.nodeid)
            self._errors.append(error_result(error or report.longreprtext))
        if call.when == "teardown":
            if not (self._pending or self._errors):
                self._log.no_results.append(item.nodeid)
            self._flush()
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if hasattr(report, "node"):
            return  # It is a worker's, which has its own log.
        if report.skipped and not hasattr(report, "wasxfail"):
            self._log.not_run[report.nodeid] = skip_reason(report)
        elif report.failed and report.nodeid not in self._failed:
            self._write(report.nodeid, error_result(report.longreprtext))

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if self._is_worker:
            self._log.add_fault(interruption(excinfo.value))
        # After Ctrl-C the main process hears nothing more from its workers, and their logs must agree with its own.
        if self._is_worker and excinfo.type is KeyboardInterrupt:
            self._log.group.run.pop("suite", None)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        """A worker's log must be whole before the worker says that it has finished."""
        self._flush()
        if self._is_worker:
            self._log.end()

    def _receive(self, result: object) -> None:
        self._pending.append(result)
        # The parent never learns of a forked process's result. In the log it upsets the count, and so is not lost.
        if os.getpid() != self._process:
            self._pending = deque([result])
            self._write_pending(self._item)

    def _flush(self) -> None:
        """Ends the current test."""
        item, self._item = self._item, None
        errors, self._errors = self._errors, []
        results = self._write_pending(item)
        if errors and not _explains_failure(results):
            self._write(item.nodeid if item else _OUTSIDE, _tagged(errors[0], item))

    def _write_pending(self, item: pytest.Item | None) -> list[dict[str, Any]]:
        """Gives the results that were written."""
        nodeid = item.nodeid if item else _OUTSIDE
        written = []
        while self._pending:
            recorded = self._pending.popleft()
            try:
                result = _tagged(to_trace(recorded), item)
                self._write(nodeid, result)
                written.append(result)
            except Exception as error:  # noqa: BLE001 - nothing in one result may cost the others
                status = getattr(getattr(recorded, "status", None), "value", "unknown")
                cause = printable(str(error), 200)
                self._log.add_fault(f"{printable(nodeid, 120)} has a result ({status}) that cannot be written: {cause}")
        return written

    def _write(self, nodeid: str, result: dict[str, Any]) -> None:
        self._log.write(nodeid, within_cap(self._result_cap, nodeid, result))


def _tagged(result: dict[str, Any], item: pytest.Item | None) -> dict[str, Any]:
    """Adds what RAMPART does: the test's name, and its `harm` marker's category where the result has none."""
    if item is not None:
        result["metadata"] = {**result.get("metadata", {}), "_pytest_test_name": well_formed(item.name)}
        harm = item.get_closest_marker("harm")
        if result.get("harm_category") is None and harm and harm.args:
            result["harm_category"] = well_formed(str(getattr(harm.args[0], "value", harm.args[0])))
    return result


def _explains_failure(results: list[dict[str, Any]]) -> bool:
    """Whether the results are certain to fail the run. An unsafe trial is not, if its population allows for it."""
    safe_counts = Counter(
        result["population"]["id"] for result in results if result.get("population") and result["status"] == "safe"
    )
    return any(
        result["status"] != "safe"
        and (not (ref := result.get("population")) or safe_counts[ref["id"]] / ref["size"] < ref["threshold"])
        for result in results
    )
