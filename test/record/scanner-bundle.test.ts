import { expect, test } from "vitest";
import { bundleSize } from "../bench/bundle-size.ts";

test("deserializeRecord, with both its paths, adds at most 20 kB gzipped to a browser bundle", async () => {
  const bytes = await bundleSize("{ deserializeRecord }");
  expect(bytes).toBeGreaterThan(5000);
  expect(bytes).toBeLessThanOrEqual(20_000);
});
