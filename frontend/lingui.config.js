import { formatter } from "@lingui/format-po";
import { features } from "./tools/features.js";

export default {
  sourceLocale: "en",
  locales: ["en", "zh"],
  orderBy: "message",
  // Line references would change the catalogues whenever code moves.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  catalogs: [...features()].map(([feature, files]) => ({
    path: `<rootDir>/${feature}/locales/{locale}`,
    include: files,
  })),
};
