"""The logs of one call of pytest: one for its main process, and one for each xdist worker."""

import argparse
import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from .._run import current_run, rev_parse
from .._worker_log import WorkerLog, well_formed

SHARD_KEY = "rampart_trace"
"""The key under which the main process and its workers tell each other what they know."""

_OUR_LOG = re.compile(r"pytest-(\d+)of(\d+)-.*\.jsonl")


@dataclass
class Shard:
    """One execution of one group of pytest-split, or of a run that is not split. It can be sent to a worker."""

    folder: str
    id: str
    group: int
    groups: int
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

    def __init__(self, shard: Shard, worker: str) -> None:
        name = f"pytest-{shard.group}of{shard.groups}-{re.sub(r'[^A-Za-z0-9]+', '-', worker)}.{shard.id}.jsonl"
        super().__init__(Path(shard.folder, name))
        self.shard = shard
        self.not_run: dict[str, str] = {}
        """The reason for each node id."""
        self.no_results: list[str] = []
        self.also_covered: list[str] = []
        self.left_to_shards: list[str] = []

    def finish(self) -> None:
        shard = self.shard
        not_run = [{"nodeid": well_formed(id), "reason": well_formed(why)} for id, why in self.not_run.items()]
        account = {
            "run": {name: well_formed(value) for name, value in shard.run.items()},
            "not_run": not_run,
            "no_results": [well_formed(id) for id in self.no_results if id not in self.not_run],
            "also_covered": [well_formed(id) for id in self.also_covered],
            "left_to_shards": [well_formed(id) for id in self.left_to_shards],
        }
        self.shut_down({"id": shard.id, "index": shard.group - 1, "count": shard.groups, "logs": shard.logs}, account)


def _clear_earlier_run(folder: Path, group: int, groups: int) -> None:
    """Removes our logs and no other file. Other groups may share the folder, so theirs stay until this one is back."""
    logs = {path: found for path in folder.glob("*") if (found := _OUR_LOG.fullmatch(path.name))}
    ran_before = any(found.groups() == (str(group), str(groups)) for found in logs.values())
    for path, found in logs.items():
        if ran_before or found[2] != str(groups):
            path.unlink(missing_ok=True)
