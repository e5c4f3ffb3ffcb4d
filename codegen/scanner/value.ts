import type { ArrayShape, MapShape, NumberShape, Shape, StringShape, StructShape, UnionShape } from "../model/shape.ts";
import { afterLiteral, comment, isLiteral } from "./literal.ts";
import type { Module } from "./module.ts";
import { transitionsOf } from "./pattern.ts";
import { structBody } from "./struct.ts";

/**
 * An expression that moves past a value of this shape at the variable `at`, or defers. `name` is for the function
 * that a shape without a name may need. The value lies one level below the caller's `room`.
 */
function scanValue(shape: Shape, name: string, module: Module): string {
  const call = (scanner: string): string => `${scanner}(at, room - 1)`;
  const declare = (body: string): string => call(module.scanner(name, body));
  switch (shape.kind) {
    case "any":
      return call("scanAny");
    case "never":
      return "defer()";
    case "null":
      return "isNull(at) ? at + 4 : defer()";
    case "nullable":
      return shape.inner.kind === "never" ? "defer()" : `isNull(at) ? at + 4 : ${scanValue(shape.inner, name, module)}`;
    case "boolean":
      return "scanBoolean(at)";
    case "const":
      return `${isLiteral(shape.value, "at")} ? ${afterLiteral(shape.value, "at")} : defer()`;
    case "enum":
      return call(module.scanner(shape.name, enumBody(shape.values)));
    case "string":
      return quickMatch(shape, name, module) + checked("scanString", stringTests(shape, name, module), declare);
    case "number":
    case "integer":
      return checked(shape.kind === "number" ? "scanNumber" : "scanInteger", boundTests(shape), declare);
    case "array":
      return declare(arrayBody(shape, name, module));
    case "map":
      return shape.values.kind === "any" ? call("scanAnyObject") : declare(mapBody(shape, name, module));
    case "struct":
    case "union":
      return call(objectScanner(shape, module));
  }
}

/** The name of the function that scans a struct or a union. */
export function objectScanner(shape: StructShape | UnionShape, module: Module): string {
  return module.scannerOf(shape, () =>
    shape.kind === "struct"
      ? structBody(shape, module, (field, name) => scanValue(field, name, module))
      : unionBody(shape, module),
  );
}

/** The tag is looked up first, since trying each variant in turn would take exponential time in a recursive type. */
function unionBody({ key, variants, tags }: UnionShape, module: Module): string {
  const scanners = variants.map((variant) => objectScanner(variant, module));
  if (!tags) return `return scanEither(start, room, ${scanners.join(", ")});`;
  const cases = tags.map(
    (tag, index) => `${comment(tag)}\nif (${isLiteral(tag, "at")}) return ${scanners[index]}(start, room);`,
  );
  return `let at = firstKey(start, room);
    ${comment(key)}
    while (at > 0 && !(${isLiteral(key, "at")})) at = nextKey(scanAny(afterColon(scanString(at)), room - 1));
    at = at > 0 ? afterColon(${afterLiteral(key, "at")}) : defer();
    dropMarksFrom(start);
    ${cases.join("\n")}
    return defer();`;
}

/** A primitive alone, or a function that calls it and then makes tests of the span from `start` to `end`. */
function checked(primitive: string, tests: string[], declare: (body: string) => string): string {
  if (tests.length === 0) return `${primitive}(at)`;
  return declare(`const end = ${primitive}(start);
    return ${tests.join(" && ")} ? end : defer();`);
}

function enumBody(values: string[]): string {
  const cases = values.map(
    (value) => `${comment(value)}\nif (${isLiteral(value, "start", "head")}) return ${afterLiteral(value, "start")};`,
  );
  return `const head = input.view.getInt32(start, true);
    ${cases.join("\n")}
    return defer();`;
}

/** Spares the decoding of a string that has only a pattern to meet. */
function quickMatch({ minLength, maxLength, pattern }: StringShape, name: string, module: Module): string {
  const machine = pattern && !minLength && maxLength === undefined && transitionsOf(pattern.source);
  if (!machine) return "";
  const table = `/* @__PURE__ */ automaton(${JSON.stringify(machine.transitions)}, ${JSON.stringify(machine.finalStates)})`;
  return `scanMatch(at, ${module.constant(`automatonOf${name}`, table)}) || `;
}

function stringTests({ minLength = 0, maxLength, pattern }: StringShape, name: string, module: Module): string[] {
  const text = "stringValue(start, end)";
  const expression = pattern && module.constant(`patternOf${name}`, String(new RegExp(pattern.source, "u")));
  return [
    minLength === 1 && "end - start > 2",
    minLength > 1 && `codePointLength(${text}) >= ${minLength}`,
    maxLength !== undefined && `codePointLength(${text}) <= ${maxLength}`,
    expression && `${expression}.test(${text})`,
  ].filter((test) => typeof test === "string");
}

function boundTests({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: NumberShape): string[] {
  const bounds = Object.entries({ ">=": minimum, "<=": maximum, ">": exclusiveMinimum, "<": exclusiveMaximum });
  return bounds.flatMap(([operator, bound]) =>
    bound === undefined ? [] : `numberValue(start, end) ${operator} ${bound}`,
  );
}

function arrayBody({ items, minItems, maxItems }: ArrayShape, name: string, module: Module): string {
  const item = scanValue(items, `${name}Item`, module);
  const step = `at = nextItem(${items.kind === "struct" ? `note("", at, at, ${item}, room)` : item});`;
  if (!minItems && maxItems === undefined) {
    return `let at = firstItem(start, room);
      while (at > 0) ${step}
      return -at;`;
  }
  return `let at = firstItem(start, room);
    let count = 0;
    for (; at > 0; count++) ${step}
    return count >= ${minItems ?? 0} && count <= ${maxItems ?? "Infinity"} ? -at : defer();`;
}

function mapBody({ values }: MapShape, name: string, module: Module): string {
  return `let at = firstKey(start, room);
    while (at > 0) {
      at = afterColon(scanString(at));
      at = nextKey(${scanValue(values, `${name}Value`, module)});
    }
    return -at;`;
}
