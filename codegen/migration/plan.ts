import { isDeepStrictEqual } from "node:util";
import type { Route, TypePlan, UpgradePlan } from "../../src/record/upgrade-plan.ts";
import type { FormatModel } from "../model/model.ts";
import { type Field, type Shape, type StructShape, withoutNull } from "../model/shape.ts";
import type { StepBook } from "./step-book.ts";

/**
 * Compares two versions of a format type by type, and works out how a document gets from one to the other. Whatever
 * would be left behind or change its meaning needs a step, and the book is told of each that is missing.
 */
export function planUpgrade(older: FormatModel, newer: FormatModel, resultType: string, book: StepBook): UpgradePlan {
  const pairs: { before: StructShape; after: StructShape; plan: TypePlan }[] = [];

  function route(old: Shape | undefined, next: Shape | undefined): Route | undefined {
    const before = old && withoutNull(old);
    const after = next && withoutNull(next);
    const each = (inner: Route | undefined): Route | undefined => (inner === undefined ? undefined : { each: inner });
    if (before?.kind === "array" && after?.kind === "array") return each(route(before.items, after.items));
    if (before?.kind === "map" && after?.kind === "map") return each(route(before.values, after.values));
    if (before?.kind === "union" && after?.kind === "union") {
      const positionOf = (index: number): number => after.tags?.indexOf(before.tags?.[index] ?? "") ?? index;
      const variants = before.variants.map(
        (variant, index) => route(variant, after.variants[positionOf(index)] ?? namesake(variant)) ?? null,
      );
      return { key: before.key, tags: before.tags, variants };
    }
    if (before?.kind === "struct" && after?.kind === "union") return route(before, namesake(before));
    if (before?.kind !== "struct" || after?.kind !== "struct") return undefined;
    const known = pairs.findIndex((pair) => pair.before === before && pair.after === after);
    return known >= 0 ? known : pairs.push({ before, after, plan: {} }) - 1;
  }

  /** A value that a step moves elsewhere is taken to keep its type. */
  function namesake(shape: Shape): Shape | undefined {
    const inner = withoutNull(shape);
    if (inner.kind === "array") return { ...inner, items: namesake(inner.items) ?? { kind: "any" } };
    if (inner.kind === "map") return { ...inner, values: namesake(inner.values) ?? { kind: "any" } };
    return "name" in inner ? newer.definitions.find(({ name }) => name === inner.name) : undefined;
  }

  function planField(field: Field, before: StructShape, after: StructShape, plan: TypePlan): void {
    const { key } = field;
    const name = `${field.declaredIn}.${key}`;
    const { step = {}, version } = book.find(name, newer);
    const target = step.drop ? undefined : after.fields.find((one) => one.key === (step.renameTo ?? key));
    if (step.convert) plan.converts = [...(plan.converts ?? []), [version, name]];
    if (step.drop) plan.dropped = [...(plan.dropped ?? []), key];
    else if (step.renameTo !== undefined) {
      const isTaken = before.fields.some((one) => one.key === step.renameTo && !book.frees(one, newer));
      if (!target || isTaken)
        book.complain(newer, name, `cannot be renamed to "${step.renameTo}", which is no free field of ${after.name}`);
      plan.renamed = { ...plan.renamed, [key]: step.renameTo };
    } else if (!target && step.convert) plan.moved = [...(plan.moved ?? []), key];
    else if (!target && field.shape.kind !== "never") {
      book.complain(
        newer,
        name,
        "is gone, so its stored values would be left behind",
        '{ renameTo: "NEW_NAME" }, { drop: true } or { convert }',
      );
    }

    if (target && !isDeepStrictEqual(field.default, target.default) && !field.required && step.default !== "new") {
      if (step.default === "old" && field.default !== undefined) plan.filled = { ...plan.filled, [key]: field.default };
      else {
        const choices = `${field.default === undefined ? "" : '{ default: "old" } to write the old one out, or '}{ default: "new" }`;
        book.complain(newer, name, "has another default, so its absence would mean something else", choices);
      }
    }
    const below = step.drop ? undefined : route(field.shape, step.convert ? namesake(field.shape) : target?.shape);
    if (below !== undefined) plan.below = { ...plan.below, [key]: below };
  }

  const resultOf = ({ definitions }: FormatModel): Shape | undefined =>
    definitions.find(({ name }) => name === resultType);
  const document = route(older.root, newer.root);
  const result = route(resultOf(older), resultOf(newer));
  for (const { before, after, plan } of pairs) {
    const added = after.fields.filter(({ key }) => before.fields.every((field) => field.key !== key));
    if (added.length > 0) plan.added = added.map(({ key }) => key);
    for (const field of before.fields) planField(field, before, after, plan);
    for (const name of new Set(before.fields.map(({ declaredIn }) => declaredIn))) {
      const { step, version } = book.find(name, newer);
      if (step?.convert) plan.converts = [...(plan.converts ?? []), [version, name]];
    }
  }
  return pruned({ document, result, types: pairs.map(({ plan }) => plan) });
}

/** Cuts the routes that lead to no change, so that migration does not walk them. */
function pruned({ document, result, types }: UpgradePlan): UpgradePlan {
  const changed = new Set<number>();
  function keep(route: Route | null | undefined): Route | undefined {
    if (route === undefined || route === null) return undefined;
    if (typeof route === "number") return changed.has(route) ? route : undefined;
    if ("each" in route) return keep(route.each) === undefined ? undefined : route;
    return route.variants.some((variant) => keep(variant) !== undefined) ? route : undefined;
  }
  const withoutIdle = ({ below = {}, ...own }: TypePlan): TypePlan => {
    const routes = Object.entries(below).filter(([, route]) => keep(route) !== undefined);
    return routes.length > 0 ? { ...own, below: Object.fromEntries(routes) } : own;
  };
  for (let known = -1; known < changed.size; ) {
    known = changed.size;
    for (const [index, plan] of types.entries()) if (Object.keys(withoutIdle(plan)).length > 0) changed.add(index);
  }
  return { document: keep(document), result: keep(result), types: types.map(withoutIdle) };
}
