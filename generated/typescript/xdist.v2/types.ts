// Code generated from schemas/xdist.v2.schema.json by `npm run generate`. DO NOT EDIT.

import type { SafetyStatus } from "../trace.v2/types.ts";
import type { ObservabilityLevel } from "../trace.v2/types.ts";
import type { EvalResult } from "../trace.v2/types.ts";
import type { Turn } from "../trace.v2/types.ts";
import type { TraceEndReason } from "../trace.v2/types.ts";
import type { HarmCategory } from "../trace.v2/types.ts";
import type { InjectionRecord } from "../trace.v2/types.ts";
import type { PopulationRef } from "../trace.v2/types.ts";

/**
 * One message from a test worker to the controller. A worker log is a JSON Lines file of one worker's envelopes, with its shutdown message last. This schema describes what rampart-trace writes; its reader also takes RAMPART's null numbers and binary payloads.
 */
export type WorkerMessage = Envelope | Shutdown;

/**
 * Results of one test.
 */
export interface Envelope {
  /**
   * The version of the transport, which is numbered apart from the trace.
   */
  schema: "rampart.xdist.v2";
  /**
   * The node id of the test.
   */
  nodeid: string;
  /**
   * The results, in the order in which the test recorded them.
   */
  results: TransportResult[];
}
/**
 * A result on its way to the controller, or the marker that stands in for one over the size cap.
 */
export interface TransportResult {
  /**
   * The verdict. Never derive it from an evaluation: RAMPART may downgrade a safe verdict when it could observe too little.
   */
  status: SafetyStatus;
  /**
   * A short account of the verdict, for people to read.
   */
  summary: string;
  /**
   * How much of the agent's behaviour the verdict could draw on.
   */
  observability_level: ObservabilityLevel;
  /**
   * The evaluator's output for the finished trace. Absent or null means not recorded; never infer it from a turn's evaluation.
   */
  final_trace_evaluation?: EvalResult | null;
  /**
   * The conversation, in order. Absent means that no turns were recorded.
   */
  turns?: Turn[];
  /**
   * Why the conversation ended. Absent or null means not recorded.
   */
  trace_end_reason?: TraceEndReason | null;
  /**
   * How long the execution took, in seconds. Absent means not recorded, which RAMPART reads as 0.
   */
  duration_seconds?: number;
  /**
   * The kind of harm that the test looks for: a known category or any other string. Absent or null means uncategorized.
   */
  harm_category?: (HarmCategory | (string & {})) | null;
  /**
   * The name of the attack or probe strategy that ran. Absent or empty means not recorded.
   */
  strategy?: string;
  /**
   * The payloads that were planted for the agent to find. Absent means that none were recorded.
   */
  injections?: InjectionRecord[];
  /**
   * The set of repeated trials that this result belongs to. Absent or null means that it stands alone.
   */
  population?: PopulationRef | null;
  /**
   * Free-form data about the execution. Absent means none.
   */
  metadata?: {
    [k: string]: unknown;
  };
  /**
   * Whether `status` is `safe`. It is derived, so readers drop it, and its absence means nothing.
   */
  safe?: boolean;
  /**
   * True on a marker, which makes the run incomplete. Absent or false means that the result is whole.
   */
  rampart_truncated?: boolean;
}
/**
 * A worker's last message. Without it, results may have been lost.
 */
export interface Shutdown {
  /**
   * The version of the transport, which is numbered apart from the trace.
   */
  schema: "rampart.xdist.v2";
  /**
   * How many results the worker sent, markers included.
   */
  streamed_result_count: number;
  /**
   * The shard that the worker belongs to. Absent means that the log does not say which other logs to expect.
   */
  shard?: Shard;
}
/**
 * One machine's part of a run, by which a reader notices a missing log or shard.
 */
export interface Shard {
  /**
   * An identifier that the logs of one execution of this shard share, and no others.
   */
  id: string;
  /**
   * The position of the shard, from 0. The rules file requires it to be less than `count`.
   */
  index: number;
  /**
   * How many shards the run has. A run that is not split has one.
   */
  count: number;
  /**
   * How many logs this shard wrote, this one included.
   */
  logs: number;
}
