import { printable } from "../../record/printable.ts";
import { compareCodePoints } from "../code-point-order.ts";

const MAX_CAUSES = 20;
const MAX_EFFECTS = 10;
const MAX_LENGTH = 400;

/** Why a run is incomplete, each reason once. The faults of its inputs come before what likely follows from them. */
export class Reasons {
  readonly #causes = new Set<string>();
  readonly #effects = new Set<string>();

  get isEmpty(): boolean {
    return this.#causes.size + this.#effects.size === 0;
  }

  addCause(reason: string): void {
    this.#causes.add(printable(reason, MAX_LENGTH));
  }

  addEffect(reason: string): void {
    this.#effects.add(printable(reason, MAX_LENGTH));
  }

  list(): string[] {
    const causes = [...this.#causes].filter((reason) => !this.#effects.has(reason));
    const listed = [
      ...causes.sort(compareCodePoints).slice(0, MAX_CAUSES),
      ...[...this.#effects].sort(compareCodePoints).slice(0, MAX_EFFECTS),
    ];
    const unlisted = causes.length + this.#effects.size - listed.length;
    return unlisted > 0 ? [...listed, `there are ${unlisted} more reasons`] : listed;
  }
}
