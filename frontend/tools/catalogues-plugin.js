import path from "node:path";
import config from "../lingui.config.js";
import { featureOf, hasMessages } from "./features.js";

/**
 * Makes each source file with messages import its feature's catalogues, and each catalogue load itself.
 * Words then travel in the same chunk as the code that says them, and nothing has to register them.
 */
export function catalogues() {
  const append = (code, lines) => ({ code: [code, ...lines].join("\n"), map: null });
  return [
    {
      name: "import-catalogues",
      enforce: "pre",
      transform(code, file) {
        const feature = featureOf(file);
        if (!feature || !hasMessages(code)) return null;
        return append(
          code,
          config.locales.map((locale) => `import "/${feature}/locales/${locale}.po";`),
        );
      },
    },
    {
      name: "load-catalogues",
      enforce: "post",
      transform(code, file) {
        if (!file.endsWith(".po")) return null;
        const locale = path.basename(file, ".po");
        return append(code, ['import { i18n } from "@lingui/core";', `i18n.load("${locale}", messages);`]);
      },
    },
  ];
}
