import type { Condition, Field, Shape, StructShape } from "../model/shape.ts";
import { pascalCase } from "../names.ts";
import { afterLiteral, isLiteral } from "./literal.ts";
import type { Module } from "./module.ts";

/** The variable that holds where a field's value starts. It is 0 while the field is absent. */
type StartOf = (key: string) => string;

/**
 * The body of a struct's scanner. Every value of a repeated key must be valid, and the rules across fields look at
 * the last, which is the one that a reader keeps.
 */
export function structBody(struct: StructShape, module: Module, scan: (shape: Shape, name: string) => string): string {
  const keys = struct.fields.map(({ key }) => key);
  const remembered = new Map<string, string>();
  const startOf: StartOf = (key) => {
    remembered.set(key, `at${keys.indexOf(key)}${pascalCase(key)}`);
    return remembered.get(key) as string;
  };
  const rules = [
    ...struct.fields.filter(({ required }) => required).map(({ key }) => `${startOf(key)} > 0`),
    ...struct.conditions.map((condition) => conditionTest(condition, startOf)),
    ...struct.comparisons.map(({ left, right }) => comparisonTest(startOf(left), startOf(right))),
  ];

  function branch({ key, shape }: Field): string {
    return `if (${isLiteral(key, "at", "head")}) {
      key = ${JSON.stringify(key)};
      ${remembered.has(key) ? `${startOf(key)} = ` : ""}value = at = afterColon(${afterLiteral(key, "at")});
      at = ${scan(shape, struct.name + pascalCase(key))};
    } else `;
  }

  const declared = module.constant(`keysOf${struct.name}`, JSON.stringify(keys));
  return `${[...remembered.values()].map((name) => `let ${name} = 0;`).join("\n")}
    let at = firstKey(start, room);
    while (at > 0) {
      const head = input.view.getInt32(at, true);
      const keyStart = at;
      let key = "";
      let value: number;
      ${struct.fields.map(branch).join("")} {
        value = afterColon(scanUnknownKey(at, ${declared}));
        at = scanAny(value, room - 1);
      }
      at = nextKey(note(key, keyStart, value, at, room));
    }
    return ${rules.length > 0 ? `${rules.join(" && ")} ? -at : defer()` : "-at"};`;
}

function comparisonTest(left: string, right: string): string {
  return `(${left} === 0 || ${right} === 0 || isLess(${left}, ${right}))`;
}

function conditionTest({ alternatives }: Condition, startOf: StartOf): string {
  const tests = alternatives.map((requirements) =>
    requirements.map(({ key, required, shape }) => {
      const at = startOf(key);
      return `(${at} ${required ? "> 0 &&" : "=== 0 ||"} (${typeTest(shape, at)}))`;
    }),
  );
  return `(${tests.map((all) => all.join(" && ") || "true").join(" || ") || "false"})`;
}

/** A test of a value that has been scanned, and so mostly shows its type by its first byte. */
function typeTest(shape: Shape, at: string): string {
  const startsWith = (character: string): string => `input.view.getUint8(${at}) === ${character.charCodeAt(0)}`;
  switch (shape.kind) {
    case "any":
      return "true";
    case "null":
      return `isNull(${at})`;
    case "const":
      return isLiteral(shape.value, at);
    case "boolean":
      return `${startsWith("t")} || ${startsWith("f")}`;
    case "number":
      return `isNumber(${at}) && scanNumber(${at}) > 0`;
    case "string":
      return shape.pattern ? "false" : startsWith('"');
    case "array":
      return `hasItems(${at}, room - 1, ${shape.minItems ?? 0})`;
    case "map":
      return startsWith("{");
    default:
      return "false";
  }
}
