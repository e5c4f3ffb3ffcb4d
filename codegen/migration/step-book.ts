import type { MigrationSteps, Step } from "../../src/record/migrate-steps.ts";
import type { FormatModel } from "../model/model.ts";
import type { Field } from "../model/shape.ts";

const FILE = "src/record/migrate-steps.ts";

/** A version would lose or reinterpret stored values. */
export class MigrationError extends Error {}

/** Looks up the hand-written steps, and keeps track of those that are missing, wrong or unused. */
export class StepBook {
  readonly #steps: MigrationSteps;
  readonly #used = new Set<Step>();
  readonly #complaints = new Map<string, string>();

  constructor(steps: MigrationSteps) {
    this.#steps = steps;
  }

  /** The step for a type or field, under a format's own version or under that of a format whose types it uses. */
  find(name: string, format: FormatModel): { step?: Step; version: string } {
    const owners = [format.id, ...format.definitions.map(({ owner }) => owner)];
    const version = owners.find((id) => this.#steps[id]?.[name]) ?? format.id;
    const step = this.#steps[version]?.[name];
    if (step) this.#used.add(step);
    return { step, version };
  }

  /** Whether a field's step leaves its key free for another. */
  frees({ declaredIn, key }: Field, format: FormatModel): boolean {
    const { step } = this.find(`${declaredIn}.${key}`, format);
    return step?.drop === true || step?.renameTo !== undefined;
  }

  /** A trace's types are also in other formats, and each of its faults is named once. */
  complain({ id }: FormatModel, name: string, problem: string, choices?: string): void {
    const fix = choices ? `In ${FILE}, under "${id}", give "${name}": ${choices}.` : `Correct its step in ${FILE}.`;
    if (!this.#complaints.has(name + problem))
      this.#complaints.set(name + problem, `${id}: ${name} ${problem}.\n  ${fix}`);
  }

  /** Stops unless every step that is needed is there, and no other. */
  close(): void {
    const unused = Object.entries(this.#steps).flatMap(([id, steps]) =>
      Object.entries(steps).flatMap(([name, step]) =>
        this.#used.has(step)
          ? []
          : `${id}: the step "${name}" in ${FILE} names no type or field of the version before.`,
      ),
    );
    const complaints = [...this.#complaints.values(), ...unused];
    if (complaints.length > 0) throw new MigrationError(complaints.join("\n"));
  }
}
