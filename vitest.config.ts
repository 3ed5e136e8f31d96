import { defineConfig } from "vitest/config";
import { engineFlags } from "./src/cli/engine.js";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/e2e/**"],
    globalSetup: "scripts/index-catalog.js",
    isolate: false,
    // Thousands of small plans each run other code, so the optimiser costs more than it saves.
    execArgv: [...engineFlags(), "--no-flush-bytecode"],
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
  },
});
