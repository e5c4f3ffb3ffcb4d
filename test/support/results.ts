import { traceVersion } from "../../src/index.ts";
import { serializeEnvelope, serializeShutdown } from "../../src/run/index.ts";

export const result = (status = "safe", fields = {}): any => ({
  status,
  summary: `It was ${status}.`,
  observability_level: "tool_only",
  ...fields,
});

export const trial = (index, status = "safe", ref = {}) =>
  result(status, { population: { id: "p", index, size: 3, threshold: 0.6, ...ref } });

export const recordLine = (one, pytest_nodeid = "t.py::a") =>
  `${JSON.stringify({ version: traceVersion, result: one, pytest_nodeid })}\n`;

/** An envelope written with no check, as another producer might. */
export const rawEnvelope = (results, nodeid = "t.py::a") =>
  JSON.stringify({ schema: "rampart.xdist.v2", nodeid, results });

export const logText = (results, shard?) =>
  `${[...results.map((one) => serializeEnvelope("t.py::a", [one])), serializeShutdown(results.length, shard)].join("\n")}\n`;

export const resultsOf = (report): any[] => Object.values(report.by_harm_category).flat();
