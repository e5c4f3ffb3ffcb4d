import type { MigrationSteps } from "../../src/record/migrate-steps.ts";
import type { UpgradePlan } from "../../src/record/upgrade-plan.ts";
import { familyOf, type Model } from "../model/model.ts";
import { planUpgrade } from "./plan.ts";
import { StepBook } from "./step-book.ts";

/** The kinds of document that users store, each with the type of one result in it. */
export const RESULT_TYPES: Record<string, string> = {
  trace: "Result",
  xdist: "TransportResult",
  report: "ReportResult",
};

/** By format id, how it is reached from the version before. */
export type Upgrades = Record<string, UpgradePlan>;

/** @throws `MigrationError`, naming each field whose stored values no step accounts for. */
export function planUpgrades(model: Model, steps: MigrationSteps): Upgrades {
  const book = new StepBook(steps);
  const upgrades: Upgrades = {};
  for (const [family, resultType] of Object.entries(RESULT_TYPES)) {
    const versions = familyOf(model, family);
    for (const [index, format] of versions.entries()) {
      const earlier = versions[index - 1];
      if (earlier) upgrades[format.id] = planUpgrade(earlier, format, resultType, book);
    }
  }
  book.close();
  return upgrades;
}
