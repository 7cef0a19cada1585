import { lingui } from "@lingui/vite-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import languages from "./src/locales/languages.json";
import { tableChunk } from "./tools/chunks.js";
import { compress } from "./tools/compress-plugin.js";
import { engine } from "./tools/engine-plugin.js";
import { compileEnglish } from "./tools/english-plugin.js";
import { lessons } from "./tools/lessons-plugin.js";
import { ruleBooks } from "./tools/rule-books-plugin.js";
import { serviceWorker } from "./tools/service-worker-plugin.js";

// Django checks a request's Origin against its Host, so the Host must pass through unchanged.
const backend = { target: "http://127.0.0.1:8000", changeOrigin: false };

const noscript = Object.values(languages).map((language) => language.noscript);

export default defineConfig({
  plugins: [
    lessons(),
    ruleBooks(),
    lingui({ failOnCompileError: true }),
    react({
      babel: {
        plugins: [["@lingui/babel-plugin-lingui-macro", { stripMessageField: false }], compileEnglish],
      },
    }),
    { name: "noscript", transformIndexHtml: (html) => html.replace("<noscript>", `$&${noscript.join(" ")}`) },
    compress(),
    engine(),
    serviceWorker(),
  ],
  // Given to React's plugin, our runtime would be taken for a package, with a warning at each start.
  esbuild: { jsxImportSource: "/src/lib" },
  build: {
    // The oldest browsers that we support, as the README states.
    target: ["chrome111", "firefox121", "safari16.4"],
    outDir: "../backend/cardhall/server/spa",
    emptyOutDir: true,
    // The Content-Security-Policy allows files from this server, and no data: addresses.
    assetsInlineLimit: 0,
    rollupOptions: { output: { manualChunks: tableChunk(), onlyExplicitManualChunks: true } },
  },
  worker: { format: "es" },
  server: {
    proxy: Object.fromEntries(
      ["/api", "/_allauth", "/healthz", "/admin", "/static"].map((prefix) => [prefix, backend]),
    ),
  },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    setupFiles: "fixtures/setup.ts",
    environment: "happy-dom",
    // Loading React and the DOM again for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: 1,
    // The first test of a game also compiles its table, which is slow on a busy machine.
    testTimeout: 60_000,
    restoreMocks: true,
    unstubGlobals: true,
  },
});
