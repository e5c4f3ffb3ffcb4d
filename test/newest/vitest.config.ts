import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/newest/*.test.ts"], reporters: ["verbose"], testTimeout: 600_000, hookTimeout: 600_000 },
});
