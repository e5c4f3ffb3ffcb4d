# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Which run this is, as the environment and git name it."""

import os
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from ._contract import TRANSPORT

# A pipeline may give a name such as HEAD in place of a commit.
_COMMIT = re.compile(r"[0-9a-fA-F]{7,}")


def current_run(folder: Path) -> dict[str, str]:
    """The facts of the run that is starting now. One that nothing gives is left out."""
    ids = [os.environ.get("RAMPART_RUN_ID", ""), *_from_pipelines("id")]
    commits = [os.environ.get("RAMPART_COMMIT", ""), *filter(_COMMIT.fullmatch, _from_pipelines("commit"))]
    facts = {
        "id": next(filter(None, ids), ""),
        "commit": next(filter(None, commits), "") or rev_parse(folder, "HEAD"),
        "started_at": datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
    }
    return {name: value for name, value in facts.items() if value}


def rev_parse(folder: Path, question: str) -> str:
    """What git answers. It is empty where there is no git, repository or commit."""
    try:
        answer = subprocess.run(["git", "rev-parse", question], cwd=folder, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return answer.stdout.decode(errors="replace").strip()


def _from_pipelines(fact: str) -> list[str]:
    return [os.environ.get(names[fact], "") for names in TRANSPORT["pipelines"]]
