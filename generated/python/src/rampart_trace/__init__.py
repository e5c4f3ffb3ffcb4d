# Code generated from codegen/bindings/python by `npm run generate`. DO NOT EDIT.

"""Types, a strict codec and a worker-log writer for RAMPART evaluation records."""

from ._codec import deserialize_record as deserialize_record
from ._codec import serialize_record as serialize_record
from ._issues import Issue as Issue
from ._issues import SchemaError as SchemaError
from ._issues import UnsupportedSchemaVersionError as UnsupportedSchemaVersionError
from ._stream import read_records as read_records
from ._worker_log import Shard as Shard
from ._worker_log import WorkerLog as WorkerLog
from .models import *
