import type { Condition, Requirement, Shape } from "./shape.ts";

/** A cross-field condition as a phrase, for a message or the reference. */
export function describeCondition({ alternatives }: Condition): string {
  return `needs ${alternatives.map((requirements) => requirements.map(describeRequirement).join(" and ")).join(", or ")}`;
}

function describeRequirement({ key, required, shape }: Requirement): string {
  if (shape.kind === "never") return `"${key}" to be absent`;
  return `"${key}" to be ${required ? "" : "absent or "}${describeValue(shape)}`;
}

function describeValue(shape: Shape): string {
  switch (shape.kind) {
    case "any":
      return "present";
    case "null":
      return "null";
    case "const":
      return JSON.stringify(shape.value);
    case "map":
      return "an object";
    case "array":
      return shape.minItems ? `an array of ${shape.minItems} or more items` : "an array";
    default:
      return `a ${shape.kind}`;
  }
}
