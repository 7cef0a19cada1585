import { readdirSync, readFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";

const languages = JSON.parse(readFileSync(new URL("src/locales/languages.json", import.meta.url)));
const games = readdirSync(new URL("src/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `<rootDir>/src/games/${name}`);

// English stays in the source. A game's index.ts is on the home page, so its words are the room's.
export default {
  sourceLocale: "en",
  locales: Object.keys(languages).filter((code) => code !== "en"),
  orderBy: "message",
  // Line references would change the catalogues whenever code moves.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  catalogs: [
    {
      path: "<rootDir>/src/locales/{locale}",
      include: ["<rootDir>/src"],
      exclude: ["**/*.d.ts", ...games.map((game) => `${game}/!(index.ts)`)],
    },
    ...games.map((game) => ({
      path: `${game}/locales/{locale}`,
      include: [game],
      exclude: [`${game}/index.ts`],
    })),
  ],
};
