import { styleText } from "node:util";
import type { SafetyStatus } from "../../../generated/typescript/current/trace.ts";

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

interface Look {
  mark: string;
  heading: string;
  style: Style;
}

/** Each status has a mark of its own, so that a bar can be read without colour. */
const LOOKS: Partial<Record<SafetyStatus, Look>> = {
  safe: { mark: "=", heading: "= safe", style: "green" },
  unsafe: { mark: "X", heading: "X unsafe", style: "red" },
  undetermined: { mark: "?", heading: "? undet.", style: "yellow" },
  error: { mark: "!", heading: "! error", style: "magenta" },
};

export function lookOf(status: SafetyStatus): Look {
  return LOOKS[status] ?? { mark: "*", heading: `* ${status}`, style: "yellow" };
}

export function painter(color: boolean): Paint {
  return (style, text) => (color && text ? styleText(style, text, { validateStream: false }) : text);
}

/** Whether standard output is a terminal that shows colours, and `NO_COLOR` does not forbid them. */
export function wantsColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.stdout.hasColors();
}
