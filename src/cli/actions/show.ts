import { totalOf } from "../../evaluation/counts.ts";
import { plural } from "../../record/plural.ts";
import { printable, quote } from "../../record/printable.ts";
import { Collector } from "../../run/collector.ts";
import { readBatches } from "../../run/read-run.ts";
import { painter, wantsColor } from "../../run/render/color.ts";
import { conversationText } from "../../run/render/conversation-text.ts";
import { print } from "../terminal.ts";
import { withInputs } from "../with-inputs.ts";

interface Options {
  test?: string;
  full?: boolean;
  maxBytes: number;
}

export async function show(paths: string[], { test, full = false, maxBytes }: Options): Promise<void> {
  const paint = painter(wantsColor());
  const pending: string[] = [];
  let shown = 0;
  const collector = new Collector((event) => {
    if (test === undefined ? event.result.status === "safe" : !event.test.includes(test)) return;
    pending.push(conversationText(event, paint, full));
    shown++;
  });
  await withInputs(paths, undefined, async (inputs, { onBytes, clear }) => {
    for await (const _ of readBatches(collector, inputs, { maxBytes, onBytes, detail: "summary" })) {
      if (pending.length === 0) continue;
      clear();
      await print(pending.splice(0).join(""));
    }
  });

  const { counts, incompleteReasons } = collector.finish().summary;
  const which = test === undefined ? "not safe" : `of a test that matches ${quote(test, 200)}`;
  const lines = [
    `${shown} of ${plural(totalOf(counts), "result")} ${shown === 1 ? "is" : "are"} ${which}.`,
    ...(incompleteReasons.length > 0 ? ["The run is incomplete, so there may be more:"] : []),
    ...incompleteReasons.map((reason) => `  - ${printable(reason)}`),
  ];
  await print(`${lines.join("\n")}\n`);
  if (collector.hasInvalid || (totalOf(counts) === 0 && incompleteReasons.length > 0)) process.exitCode = 1;
}
