import type { ClassType, EnumType } from "quicktype-core";
import type { Format } from "../model/contract.ts";
import { childrenOf, type Shape } from "../model/shape.ts";

/** Whether some string has this enum as its known values, and so takes others too. `plainTypes` hides that. */
export function isOpenEnum(format: Format, { cases }: EnumType): boolean {
  const opens = (shape: Shape): boolean =>
    shape.kind === "string"
      ? (shape.known?.values.every((value) => cases.has(value)) ?? false)
      : childrenOf(shape).some(opens);
  return opens(format.root);
}

/** The only value that a required field may have, if there is one. `plainTypes` hides that too. */
export function constantOf(format: Format, owner: ClassType, key: string): string | boolean | undefined {
  const struct = format.definitions.find(({ name }) => name === owner.getCombinedName());
  const field = struct?.kind === "struct" ? struct.fields.find((one) => one.key === key) : undefined;
  return field?.required && field.shape.kind === "const" ? field.shape.value : undefined;
}
