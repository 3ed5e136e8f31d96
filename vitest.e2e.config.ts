import { defineConfig } from "vitest/config";
import { engineFlags } from "./src/cli/engine.js";

export default defineConfig({
  test: {
    include: ["test/e2e/**/*.test.ts"],
    globalSetup: ["scripts/index-catalog.js", "test/e2e/support/setup.ts"],
    // The files share one emulator.
    fileParallelism: false,
    isolate: false,
    execArgv: engineFlags(),
    experimental: { fsModuleCache: true },
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
