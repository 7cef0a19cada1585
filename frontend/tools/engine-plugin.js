import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { cached, digestOf } from "./cache.js";
import { GAMES, PACKAGES, startPython } from "./python.js";

const MODULE = "virtual:engine";
const PYODIDE = path.join(import.meta.dirname, "../node_modules/pyodide");
const PACKER = path.join(import.meta.dirname, "pack_engine.py");
const TYPES = { ".mjs": "text/javascript", ".wasm": "application/wasm", ".zip": "application/zip" };
// The best quality would take half a minute over the interpreter, to save a tenth of it.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 7, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** Calls a function of the packer, in a namespace of its own. */
const pack = (name, ...inputs) =>
  cached(name, digestOf(PACKER, path.join(PYODIDE, "package.json"), ...inputs), async () => {
    const python = await startPython();
    return python.runPython(`${readFileSync(PACKER)}\n${name}()`, { globals: python.toPy({}) }).toJs();
  });

async function describe([name, content]) {
  const sha256 = createHash("sha256").update(content).digest("hex");
  const compressed = name.endsWith(".zip")
    ? {}
    : {
        ".gz": await cached(`${name}.gz`, sha256, () => gzipSync(content)),
        ".br": await cached(`${name}.br`, sha256, () => brotliCompressSync(content, BROTLI)),
      };
  // The interpreter must keep its name, so the hash names each file's folder.
  const url = `/assets/engine/${sha256.slice(0, 16)}/${name}`;
  const sizes = { bytes: content.length, sent: (compressed[".br"] ?? content).length };
  return { name, content, compressed, listed: { url, sha256, ...sizes } };
}

async function build() {
  const runtime = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
  const contents = [
    ...runtime.map((name) => [name, readFileSync(path.join(PYODIDE, name))]),
    ["library.zip", await pack("standard_library", PACKAGES, GAMES)],
    ["packages.zip", await pack("packages", PACKAGES)],
    ["games.zip", await pack("games", GAMES)],
  ];
  return Promise.all(contents.map(describe));
}

let built;
const engineFiles = () => (built ??= build());

/** Returns the source of `virtual:engine`, which `src/device/virtual.d.ts` describes. */
async function engineModule() {
  const files = Object.fromEntries((await engineFiles()).map(({ name, listed }) => [name, listed]));
  const { info } = JSON.parse(readFileSync(path.join(PYODIDE, "pyodide-lock.json")));
  return `export const files = ${JSON.stringify(files)}; export const info = ${JSON.stringify(info)};`;
}

/** Builds the offline engine: Pyodide, pydantic and the games. */
export const engine = () => ({
  name: "engine",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load: (id) => (id === `\0${MODULE}` ? engineModule() : null),
  async writeBundle({ dir }) {
    for (const { content, compressed, listed } of await engineFiles()) {
      mkdirSync(path.dirname(path.join(dir, listed.url)), { recursive: true });
      for (const [suffix, bytes] of Object.entries({ "": content, ...compressed }))
        writeFileSync(path.join(dir, listed.url + suffix), bytes);
    }
  },
  configureServer({ middlewares }) {
    middlewares.use("/assets/engine", async (request, response, next) => {
      const file = (await engineFiles()).find(({ listed }) => request.originalUrl.startsWith(listed.url));
      if (!file) return next();
      response.writeHead(200, { "Content-Type": TYPES[path.extname(file.name)] }).end(file.content);
    });
  },
});
