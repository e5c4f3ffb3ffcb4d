/** The way from a value to the objects in it that a version changes. A number is the position of a type's plan. */
export type Route = number | { each: Route } | { key: string; tags?: string[]; variants: (Route | null)[] };

/** What to do to each object of one type. All keys are those of the earlier version, but for `added`. */
export interface TypePlan {
  /** The fields that are new, under whose names an earlier document must hold nothing. */
  added?: string[];
  below?: Record<string, Route>;
  /** The earlier default of each field whose absence would come to mean something else. */
  filled?: Record<string, unknown>;
  /** The steps with a `convert` to call, each by its version and name. */
  converts?: [version: string, name: string][];
  /** The fields that those must leave no value in. */
  moved?: string[];
  renamed?: Record<string, string>;
  dropped?: string[];
}

/** How a document, or one result in it, gets to a version from the one before. The generator works it out. */
export interface UpgradePlan {
  document?: Route;
  result?: Route;
  types: TypePlan[];
}
