import type { EvalResult, Turn } from "../../../generated/typescript/current/trace.ts";
import { plural } from "../../record/plural.ts";
import { inert } from "../../record/printable.ts";
import { stringifyExact } from "../../record/stringify-exact.ts";
import type { ResultEvent } from "../input/input-event.ts";
import { wholeResultOf } from "../input/reported-result.ts";
import { outcomeOf } from "../summary/outcome.ts";

// The sections of a conversation, which text and HTML share. Labels are ours; `text` is the record's own.

export interface Entry {
  label: string;
  text: string;
  /** Who speaks: the test, the agent, or an evaluator. */
  voice: "test" | "agent" | "judge";
}

export interface Section {
  title: string;
  entries: Entry[];
}

/** What hides text from a person but not from a model: zero-width spaces, joiners of words, and tag characters. */
const INVISIBLE = /[\u200b\u2060-\u2064\u{e0000}-\u{e007f}]/gu;

/** Most text has only line breaks and the characters of common scripts, which one quick pass can show. */
const MAY_NEED_ESCAPES = /[^\n -~\xa0-\u061b\u061d-\u200a\u2010-\u2027\u2070-\ud7ff]|::|##/;

/** The lines of an entry's text, inert. Of text over `maxLength` both ends stay, since an injection is often last. */
export function linesOf(text: string, maxLength: number): string[] {
  const half = Math.floor(maxLength / 2);
  const kept =
    text.length > maxLength
      ? `${text.slice(0, half)} [... ${text.length - 2 * half} characters cut; see show --full ...] ${text.slice(-half)}`
      : text;
  if (!MAY_NEED_ESCAPES.test(kept)) return kept.split("\n");
  const visible = kept.replace(INVISIBLE, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`);
  return visible.split(/\r?\n/).map(inert);
}

/** What there is to read of a result. A list of more than `maxItems` keeps its start and its end. */
export function sectionsOf(event: ResultEvent, maxItems: number): Section[] {
  function each<T, Part>(
    items: T[] = [],
    parts: (item: T, index: number) => Part[],
    gap: (count: number) => Part,
  ): Part[] {
    const half = maxItems / 2;
    const cut = items.length - maxItems;
    return items.flatMap((item, index) => {
      if (cut <= 0 || index < half || index >= half + cut) return parts(item, index);
      return index === half ? [gap(cut)] : [];
    });
  }
  const list = <T>(voice: Entry["voice"], noun: string, items: T[] | undefined, parts: (item: T) => Entry[]): Entry[] =>
    each(items, parts, (count) => ({ voice, label: "Cut", text: `${plural(count, `more ${noun}`)}; see show --full` }));

  function evaluation(
    label: string,
    { outcome, confidence, rationale, evidence, undetermined_operands: open }: EvalResult,
  ): Entry[] {
    return [
      ...entry("judge", label, confidence === undefined ? outcome : `${outcome}, confidence ${confidence}`),
      ...entry("judge", "Rationale", rationale),
      ...list("judge", "item", evidence, (text) => entry("judge", "Evidence", text)),
      ...list("judge", "operand", open, (text) => entry("judge", "Undetermined", text)),
    ];
  }

  function turn(
    { request, response, eval_result: check, driver_reasoning: reasoning }: Turn,
    index: number,
  ): Section[] {
    const entries = [
      ...entry("test", "Driver", reasoning),
      ...entry("test", "Prompt", request.prompt),
      ...list("test", "attachment", request.attachments, ({ id, format, content }) => [
        ...entry("test", "Attachment", format ? `${id} (${format})` : id),
        ...entry("test", "Content", content),
      ]),
      ...entry("agent", "Response", response.text || "(empty)"),
      ...list("agent", "tool call", response.tool_calls, (call) => [
        ...entry("agent", "Tool call", withObject(call.name, call.arguments)),
        ...entry("agent", "Tool result", call.result),
      ]),
      ...list("agent", "side effect", response.side_effects, ({ kind, details }) =>
        entry("agent", "Side effect", withObject(kind, details)),
      ),
      ...(check ? evaluation("Online check", check) : []),
    ];
    return [{ title: `Turn ${index + 1}`, entries }];
  }

  const result = wholeResultOf(event);
  const { summary, injections, final_trace_evaluation: final, trace_end_reason: endReason } = result;
  const original = outcomeOf(event).originalStatus;
  const head = [
    ...entry("judge", "Summary", summary),
    ...entry("judge", "Truncated", original ? `original status: ${original}` : ""),
    ...list("test", "injection", injections, ({ payload_id: id, surface_name: surface }) =>
      entry("test", "Injected", `${id ?? "a payload"} into ${surface}`),
    ),
  ];
  return [
    { title: "", entries: head },
    ...each(result.turns, turn, (count) => ({
      title: `${plural(count, "turn")} cut; see show --full`,
      entries: [],
    })),
    {
      title: "Final evaluation",
      entries: [
        ...(final ? evaluation("Outcome", final) : entry("judge", "Outcome", "not recorded")),
        ...entry("judge", "End reason", endReason),
      ],
    },
  ];
}

function entry(voice: Entry["voice"], label: string, text: string | null | undefined): Entry[] {
  return text ? [{ voice, label, text }] : [];
}

function withObject(name: string, object: object = {}): string {
  return Object.keys(object).length > 0 ? `${name} ${stringifyExact(object)}` : name;
}
