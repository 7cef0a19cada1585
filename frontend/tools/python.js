import { existsSync } from "node:fs";
import path from "node:path";
import { loadPyodide } from "pyodide";

const root = path.join(import.meta.dirname, "../..");

/** The rules, bots and coach. */
export const GAMES = path.join(root, "backend/cardhall/games");
/** pydantic and its dependencies, built for Pyodide. `make spa` fetches them by `requirements/engine.txt`. */
export const PACKAGES = path.join(root, "frontend/.python");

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
