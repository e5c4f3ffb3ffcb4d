import { decimalPlaces, fromUnits, toUnits } from "../logic/decimal.ts";
import { found, type Literals, NONE, ofKind, type Solution, type Solver, unknown } from "./solution.ts";

/** How many multiples of one step are tried, beyond those that an enum rules out. */
const ATTEMPTS = 500;

/** Finds the roundest number near zero that satisfies the literals. */
export function solveNumber({ logic, holds }: Solver, { yes, no }: Literals): Solution {
  const lower = ofKind(yes, "minimum");
  const upper = ofKind(no, "minimum");
  const divisors = ofKind(yes, "multipleOf").map(({ divisor }) => divisor);
  const nonDivisors = ofKind(no, "multipleOf").map(({ divisor }) => divisor);
  const excluded = ofKind(no, "enum").flatMap(({ values }) => [...values.values()] as number[]);
  const limits = [...lower, ...upper].map(({ limit }) => limit);

  // Two more places than any constant has leave room between any two of them.
  const places = decimalPlaces([...limits, ...divisors, ...nonDivisors, ...excluded.filter(Number.isFinite)]) + 2;
  const units = (value: number) => toUnits(value, places);
  const [low] = lower.map(({ limit, exclusive }) => units(limit) + BigInt(exclusive)).sort((a, b) => Number(b - a));
  const [high] = upper.map(({ limit, exclusive }) => units(limit) - BigInt(!exclusive)).sort((a, b) => Number(a - b));
  if (low !== undefined && high !== undefined && low > high) return NONE;

  const satisfies = (value: number) =>
    Number.isFinite(value) && yes.every((atom) => holds(atom, value)) && !no.some((atom) => holds(atom, value));
  // Validators divide in floating point, where 0.3 is no multiple of 0.1. A witness should convince them too.
  const convinces = (value: number) =>
    divisors.every((divisor) => Number.isInteger(value / divisor)) &&
    !nonDivisors.some((divisor) => Number.isInteger(value / divisor));

  const steps = divisors.length > 0 ? [divisors.map(units).reduce(leastCommonMultiple)] : finerSteps(places);
  let unconvincing: number | undefined;
  let isExhaustive = divisors.length > 0 || (low !== undefined && low === high);
  for (const step of steps) {
    if (nonDivisors.some((divisor) => step % units(divisor) === 0n)) continue;
    let attempts = ATTEMPTS + excluded.length;
    for (const candidate of multiples(step, low, high)) {
      logic.budget.spend();
      const value = fromUnits(candidate, places);
      if (satisfies(value)) {
        if (convinces(value)) return found(value);
        unconvincing ??= value;
      }
      const isRounded = !Number.isFinite(value) || decimalPlaces([value]) > places || units(value) !== candidate;
      if (isRounded || --attempts === 0) isExhaustive = false;
      if (isRounded || attempts === 0) break;
    }
  }
  // Beyond 2^53 the next integer is no double, but twice the limit is.
  const value = unconvincing ?? limits.flatMap((limit) => [limit, limit * 2, limit * (1 + 2 ** -52)]).find(satisfies);
  if (value !== undefined) return found(value);
  return isExhaustive ? NONE : unknown("no double was found between the numeric limits");
}

/** 1, 0.5, 0.1, 0.05 and so on, in units. */
function finerSteps(places: number): bigint[] {
  const powers = Array.from({ length: places + 1 }, (_, index) => 10n ** BigInt(places - index));
  return powers.flatMap((power) => (power > 1n ? [power, power / 2n] : [power]));
}

function leastCommonMultiple(a: bigint, b: bigint): bigint {
  let divisor = a;
  let rest = b;
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/** The multiples of `step` in a closed range, from zero outwards. */
function* multiples(step: bigint, low?: bigint, high?: bigint): Generator<bigint> {
  const roundUp = (value: bigint) => ((value + step - 1n) / step) * step;
  let up = low !== undefined && low > 0n ? roundUp(low) : 0n;
  let down = high !== undefined && high < 0n ? -roundUp(-high) : 0n;
  for (; ; up += step, down -= step) {
    const canRise = high === undefined || up <= high;
    const canFall = low === undefined || down >= low;
    if (canRise) yield up;
    if (canFall && down !== 0n) yield down;
    if (!canRise && !canFall) return;
  }
}
