import { expose } from "comlink";

type Build = typeof import("virtual:engine");

const GAMES = "/games.zip";

let ask: (name: string, request: string) => string;

const load = (url: string) => import(/* @vite-ignore */ url);
const bytesOf = async (url: string) => (await fetch(url)).arrayBuffer();

/** Runs `cardhall.games` under Pyodide. `games/match/engine.py` answers each request. */
const python = {
  async start({ files, info }: Build) {
    const archives = Promise.all([bytesOf(files["packages.zip"].url), bytesOf(files["games.zip"].url)]);
    const [{ loadPyodide }, runtime] = await Promise.all([
      load(files["pyodide.mjs"].url) as Promise<typeof import("pyodide")>,
      load(files["pyodide.asm.mjs"].url),
    ]);
    const starting = loadPyodide({
      createPyodideModule: runtime.default,
      indexURL: new URL(".", location.origin + files["pyodide.asm.wasm"].url).href,
      stdLibURL: files["library.zip"].url,
      // With no packages listed, Pyodide has nothing that it could fetch from elsewhere.
      lockFileContents: { info, packages: {} },
      packageBaseUrl: location.origin,
    });
    const [pyodide, [packages, games]] = await Promise.all([starting, archives]);
    // A compiled module cannot be imported from an archive. The games can, which spares unpacking the other five.
    pyodide.unpackArchive(packages, "zip");
    pyodide.FS.writeFile(GAMES, new Uint8Array(games));
    pyodide.pyimport("sys").path.append(GAMES);
    ask = pyodide.pyimport("cardhall.games.match.engine").ask;
  },
  ask: (name: string, request: string) => ask(name, request),
};

export type Python = typeof python;

expose(python);
