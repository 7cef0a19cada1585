import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { loadPyodide } from "pyodide";

const root = path.join(import.meta.dirname, "../..");

/** The rules, bots and coach. */
export const GAMES = path.join(root, "backend/cardhall/games");
/** pydantic and its dependencies, built for Pyodide. `make spa` fetches them by `requirements/engine.txt`. */
export const PACKAGES = path.join(root, "frontend/.python");

/** Hashes these files, and every file in these folders, as the key of a cache. */
export function digestOf(...paths) {
  const hash = createHash("sha256");
  const filesIn = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith(".pyc"))
      .map((entry) => path.join(entry.parentPath, entry.name))
      .sort();
  for (const file of paths.flatMap((each) => (path.extname(each) ? each : filesIn(each))))
    hash.update(path.relative(root, file)).update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

async function start() {
  if (!existsSync(PACKAGES)) throw new Error("The engine's packages are missing. Run `make spa`.");
  const python = await loadPyodide({ env: { PYTHONPATH: "/packages:/source" } });
  python.mountNodeFS("/packages", PACKAGES);
  python.mountNodeFS("/source/cardhall/games", GAMES);
  python.runPython("import importlib, sys; sys.dont_write_bytecode = True; importlib.invalidate_caches()");
  return python;
}

let started;

/** Returns a Pyodide that can import `cardhall.games`, so that the build runs the real rules on the browser's Python. */
export const startPython = () => (started ??= start());
