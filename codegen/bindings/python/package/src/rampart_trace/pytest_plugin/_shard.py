"""The logs of one call of pytest: one for its main process, and one for each xdist worker."""

import argparse
import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from .._run import current_run, rev_parse
from .._worker_log import Shard, WorkerLog

SHARD_KEY = "rampart_trace"
"""The key under which the main process and its workers tell each other what they know."""

_MAX_FAULTS = 20
_OUR_LOG = re.compile(r"pytest-(\d+)of(\d+)-.*\.jsonl")


@dataclass
class Group:
    """One execution of one group of pytest-split, or of a run that is not split. It can be sent to a worker."""

    folder: str
    id: str
    number: int
    count: int
    run: dict[str, str]
    logs: int = 1

    @classmethod
    def start(cls, folder: Path, root: Path, options: argparse.Namespace) -> Self:
        group, groups = getattr(options, "group", None), getattr(options, "splits", None)
        if not (isinstance(group, int) and isinstance(groups, int) and 1 <= group <= groups):
            group = groups = 1
        _clear_earlier_run(folder, group, groups)
        run = current_run(root)
        if prefix := rev_parse(root, "--show-prefix"):
            run["root"] = prefix.removesuffix("/")
        return cls(str(folder), secrets.token_hex(8), group, groups, run)


class ShardLog(WorkerLog):
    """The log of one process, with what its account is to say of the tests."""

    def __init__(self, group: Group, worker: str) -> None:
        name = f"pytest-{group.number}of{group.count}-{re.sub(r'[^A-Za-z0-9]+', '-', worker)}.{group.id}.jsonl"
        super().__init__(Path(group.folder, name), run=group.run)
        self.group = group
        self.not_run: dict[str, str] = {}
        """The reason for each node id."""
        self.no_results: list[str] = []
        self._coverage: dict[str, list[str]] = {}
        self._faults: list[str] = []

    def add_fault(self, fault: str) -> None:
        """Makes the run incomplete."""
        if len(self._faults) < _MAX_FAULTS:
            self._faults.append(fault)

    def take_selection(self, suite: str, not_run: dict[str, str], **coverage: list[str]) -> None:
        """Every worker collects the same tests, so the main log holds these facts for them all."""
        self.group.run["suite"] = suite
        self.not_run.update(not_run)
        self._coverage = coverage

    def end(self) -> None:
        group = self.group
        account = {
            "not_run": [{"nodeid": nodeid, "reason": reason} for nodeid, reason in self.not_run.items()],
            "no_results": [nodeid for nodeid in self.no_results if nodeid not in self.not_run],
            **self._coverage,
            "faults": self._faults,
        }
        self.finish(Shard(id=group.id, index=group.number - 1, count=group.count, logs=group.logs), account=account)


def _clear_earlier_run(folder: Path, group: int, groups: int) -> None:
    """Removes our logs and no other file. Other groups may share the folder, so theirs stay until this one is back."""
    logs = {path: found for path in folder.glob("*") if (found := _OUR_LOG.fullmatch(path.name))}
    ran_before = any(found.groups() == (str(group), str(groups)) for found in logs.values())
    for path, found in logs.items():
        if ran_before or found[2] != str(groups):
            path.unlink(missing_ok=True)
