"""Times a session from the end of its collection to its last write."""

import time
from pathlib import Path

import pytest
from rampart.reporting import JsonFileReportSink


def pytest_addoption(parser):
    parser.addoption("--sink", action="store_true")


@pytest.fixture(scope="session")
def rampart_sinks(pytestconfig):
    return [JsonFileReportSink(output_dir=Path("out"))] if pytestconfig.getoption("sink") else []


def pytest_collection_finish(session):
    session.config.started = time.perf_counter()


def pytest_unconfigure(config):
    print(f"milliseconds: {(time.perf_counter() - config.started) * 1000}")
