import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const root = path.join(import.meta.dirname, "..");

const hasMessages = (source) => /"@lingui\/\w+\/macro"/.test(source);

/** The folder that owns a source file's messages: src/games/X, src/pages/X, or else src/X. */
export function featureOf(file) {
  const inside = path.relative(root, file).replaceAll(path.sep, "/");
  return inside.match(/^(src\/(?:(?:games|pages)\/)?[^/]+)\//)?.[1];
}

/** Each feature that has messages, with the files that hold them. */
export function features() {
  const found = new Map();
  for (const name of readdirSync(path.join(root, "src"), { recursive: true }).sort()) {
    const file = path.join(root, "src", name);
    if (!/(?<!\.test)\.tsx?$/.test(name) || !hasMessages(readFileSync(file, "utf8"))) continue;
    const feature = featureOf(file);
    if (!feature) throw new Error(`src/${name} has messages, so it belongs in a feature folder`);
    found.set(feature, [...(found.get(feature) ?? []), file]);
  }
  return found;
}
