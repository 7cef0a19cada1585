import { createHash } from "node:crypto";
import { build } from "vite";
import { engine } from "./engine-plugin.js";

/** Builds `src/service-worker.ts` after the app, with the list of the app's files. */
export const serviceWorker = () => ({
  name: "service-worker",
  apply: "build",
  async writeBundle({ dir }, bundle) {
    // An asset's name holds its hash, and the page names the assets.
    const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    const revision = createHash("sha256").update(bundle["index.html"].source).digest("hex");
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      plugins: [{ ...engine(), writeBundle: undefined }],
      define: {
        ASSETS: JSON.stringify(assets.map((name) => `/${name}`).sort()),
        REVISION: JSON.stringify(revision),
        "process.env.NODE_ENV": '"production"',
      },
      build: {
        outDir: dir,
        emptyOutDir: false,
        lib: {
          entry: "src/service-worker.ts",
          formats: ["iife"],
          name: "worker",
          fileName: () => "service-worker.js",
        },
      },
    });
  },
});
