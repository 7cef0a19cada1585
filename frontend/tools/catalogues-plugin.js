import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { createCompiledCatalog } from "@lingui/cli/api";
import config from "../lingui.config.js";
import { featureOf, root } from "./features.js";

/** The messages of one catalogue whose ids are in this code. One not yet translated stays in English. */
function compile(catalogue, locale, code) {
  const held = config.format.parse(readFileSync(catalogue, "utf8"), { locale });
  const used = Object.entries(held)
    .filter(([id]) => code.includes(`"${id}"`))
    .map(([id, { translation, message }]) => [id, translation || message]);
  const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(used), { namespace: "json" });
  if (errors.length) throw new Error(`${catalogue}: ${errors[0].source}: ${errors[0].error.message}`);
  return JSON.stringify(JSON.parse(source).messages);
}

/**
 * Makes each source file load its own messages, in every language, from its feature's catalogues.
 * Words then travel in the same chunk as the code that says them, and nothing has to register them.
 */
export const catalogues = () => ({
  name: "catalogues",
  // After Lingui's macros have turned each message into its id.
  enforce: "post",
  transform(code, file) {
    const feature = featureOf(file);
    if (!feature || !/\bid: "/.test(code) || !/\.tsx?$/.test(file)) return null;
    const loads = config.locales.flatMap((locale) => {
      const catalogue = path.join(root, feature, "locales", `${locale}.po`);
      if (!existsSync(catalogue)) return [];
      this.addWatchFile(catalogue);
      return `"${locale}": ${compile(catalogue, locale, code)}`;
    });
    const loading = `import { i18n as __i18n } from "@lingui/core"; __i18n.load({ ${loads.join(", ")} });`;
    return { code: `${code}\n${loading}`, map: null };
  },
});
