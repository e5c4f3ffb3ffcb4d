/** One question could not be answered. The search goes on with the others. */
export class Undecided extends Error {}

/** The steps are used up, which ends the search. */
class OutOfSteps extends Error {}

/** Counts work in steps, not in time, so that a verdict does not depend on the machine. */
export class Budget {
  left = Number.POSITIVE_INFINITY;

  spend(steps = 1): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps("the step budget ran out");
  }

  /** Runs a job on at most `steps` of the steps that are left. */
  within<Result>(steps: number, job: () => Result): Result {
    const before = this.left;
    const allowed = Math.min(steps, before);
    this.left = allowed;
    try {
      return job();
    } finally {
      this.left = before - (allowed - this.left);
    }
  }
}

/** Why a search stopped, if it met one of its limits. Any other error is thrown again. */
export function limitReached(error: unknown): string {
  if (error instanceof OutOfSteps || error instanceof Undecided) return error.message;
  if (error instanceof RangeError && error.message.includes("call stack")) return "the schemas nest too deeply";
  throw error;
}
