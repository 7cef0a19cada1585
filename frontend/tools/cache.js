import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

const root = path.join(import.meta.dirname, "../..");
const CACHE = path.join(import.meta.dirname, "../node_modules/.cache/engine");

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

/** Returns what `make` gave for this name and digest. Only the latest result is kept for each name. */
export async function cached(name, digest, make) {
  const key = `${name}-${digest}`;
  const file = path.join(CACHE, key);
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    // Another build may be running, and must not read half a file.
    writeFileSync(`${file}.${process.pid}`, await make());
    renameSync(`${file}.${process.pid}`, file);
    for (const old of readdirSync(CACHE))
      if (old.startsWith(`${name}-`) && !old.startsWith(key)) rmSync(path.join(CACHE, old), { force: true });
  }
  return readFileSync(file);
}
