import type { Result } from "../../../generated/typescript/current/trace.ts";
import type { TransportResult } from "../../../generated/typescript/current/xdist.ts";
import { MAX_MARKER_NAME_BYTES } from "../../../generated/typescript/limits.ts";
import { stringifyExact } from "../../record/stringify-exact.ts";
import { exceedsBytes, utf8Length } from "../../record/text-length.ts";

/** The text that travels in place of a result of `size` bytes. It fits any cap that is allowed. */
export function serializeMarker(nodeid: string, result: Result, size: number, cap: number): string {
  const givenName = result.metadata?._pytest_test_name;
  const marker: TransportResult = {
    rampart_truncated: true,
    safe: false,
    status: "error",
    summary: `The result was truncated: its ${size} bytes exceed the transport's size cap of ${cap}.`,
    observability_level: result.observability_level,
    turns: [],
    harm_category: result.harm_category && shorten(result.harm_category),
    strategy: "xdist-transport",
    metadata: {
      _pytest_test_name: shorten(typeof givenName === "string" ? givenName : testNameOf(nodeid)),
      _pytest_nodeid: shorten(nodeid),
      _rampart_transport_truncated: true,
      _rampart_original_size_bytes: size,
      _rampart_limit_bytes: cap,
      _rampart_original_status: result.status,
    },
  };
  const whole = stringifyExact({ ...marker, population: result.population });
  if (!exceedsBytes(whole, cap)) return whole;
  return stringifyExact({ ...marker, metadata: { ...marker.metadata, _rampart_population_ref_omitted: true } });
}

/** What follows the file and the classes in a node id. Parameters, in brackets, may hold `::` themselves. */
function testNameOf(nodeid: string): string {
  const [path = ""] = nodeid.split("[", 1);
  return nodeid.slice(path.includes("::") ? path.lastIndexOf("::") + 2 : 0);
}

/** Cuts between code points, so that the text takes no more than the limit as a JSON string, quotes included. */
function shorten(text: string): string {
  if (!exceedsBytes(JSON.stringify(text), MAX_MARKER_NAME_BYTES)) return text;
  let kept = "";
  let room = MAX_MARKER_NAME_BYTES - '"..."'.length;
  for (const character of text) {
    room -= utf8Length(JSON.stringify(character)) - '""'.length;
    if (room < 0) break;
    kept += character;
  }
  return `${kept}...`;
}
