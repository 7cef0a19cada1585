// Fails on a message that is missing, stale or untranslated, or that two catalogues translate differently.
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";

const config = getConfig();
const faults = [];
const translations = new Map();

for (const catalogue of await getCatalogs(config)) {
  const wanted = await catalogue.collect();
  for (const locale of config.locales) {
    const held = (await catalogue.read(locale)) ?? {};
    const fault = (kind, { message }) => faults.push(`${catalogue.getFilename(locale)}: ${kind}: ${message}`);
    for (const id of new Set([...Object.keys(wanted), ...Object.keys(held)])) {
      const key = `${locale} ${id}`;
      if (!held[id]) fault("missing (run `npm run messages`)", wanted[id]);
      else if (!wanted[id]) fault("stale (run `npm run messages`)", held[id]);
      else if (!held[id].translation) fault("untranslated", held[id]);
      else if (!translations.has(key)) translations.set(key, held[id].translation);
      else if (translations.get(key) !== held[id].translation)
        fault(`elsewhere "${translations.get(key)}" (agree, or give one a context)`, held[id]);
    }
  }
}

for (const fault of faults) console.error(fault);
process.exit(faults.length ? 1 : 0);
