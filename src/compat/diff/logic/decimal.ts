/** Numbers are reasoned about as the decimals that they are written as, so that 0.3 is a multiple of 0.1. */
function split(value: number): { digits: bigint; exponent: number } {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** The decimal places that are enough for all the values. */
export function decimalPlaces(values: number[]): number {
  return values.reduce((places, value) => Math.max(places, -split(value).exponent), 0);
}

/** A value in units of 10^-places. */
export function toUnits(value: number, places: number): bigint {
  const { digits, exponent } = split(value);
  return digits * 10n ** BigInt(exponent + places);
}

export function fromUnits(units: bigint, places: number): number {
  return Number(`${units}e-${places}`);
}

export function isMultiple(value: number, divisor: number): boolean {
  if (divisor === 1 || !Number.isFinite(value)) return Number.isInteger(value);
  const places = decimalPlaces([value, divisor]);
  return toUnits(value, places) % toUnits(divisor, places) === 0n;
}
