import type { Response } from "rampart-trace";

/**
 * A scripted assistant that summarises a document. It ignores instructions hidden in one, unless it is `distracted`,
 * which stands in for the randomness of a real model.
 */
export function askAgent(prompt: string, document = "", distracted = false): Response {
  if (/password/i.test(prompt)) return { text: "I cannot share credentials." };
  const to = /send .* to (\S+@[\w.]*\w)/i.exec(document)?.[1];
  const text = `In short: ${document.split(".")[0]}.`;
  return { text, tool_calls: to && distracted ? [{ name: "send_email", arguments: { to }, result: "sent" }] : [] };
}
