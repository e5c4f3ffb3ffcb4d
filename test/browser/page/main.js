import { executeTrials, readRecords, serializeRecord } from "rampart-trace";

function isEvalAllowed() {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}

async function inspect() {
  const lines = [];
  for await (const { line, value, issues } of readRecords((await fetch("/records.jsonl")).body)) {
    lines.push(issues ? `${line} ${issues[0].code}` : serializeRecord(value));
  }
  const result = { status: "safe", summary: "", observability_level: "tool_only" };
  const { status } = await executeTrials({ createExecution: () => () => result, n: 2, threshold: 1 });
  return { isEvalAllowed: isEvalAllowed(), lines, status };
}

const findings = await inspect().catch((error) => ({ error: error.stack }));
await fetch("/findings", { method: "POST", body: JSON.stringify(findings) });
