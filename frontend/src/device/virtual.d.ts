/** `tools/engine-plugin.js` makes this module. */
declare module "virtual:engine" {
  type Runtime = "pyodide.mjs" | "pyodide.asm.mjs" | "pyodide.asm.wasm";
  /** `sent` is a file's size as the server compresses it. */
  export const files: Record<
    Runtime | "library.zip" | "packages.zip" | "games.zip",
    { url: string; sha256: string; bytes: number; sent: number }
  >;
  /** Pyodide's description of its own build. */
  export const info: import("pyodide").Lockfile["info"];
}
