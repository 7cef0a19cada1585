import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { lexer } from "marked";
import { GAMES } from "./python.js";

const INDEX = "virtual:rule-books";
const BOOK = /^(\w+)\/rules(?:\.(\w+))?\.md$/;

/** Lists each game's `rules.md` and its translations, each as a module that loads on demand. */
function index() {
  const books = readdirSync(GAMES, { recursive: true }).flatMap((file) => {
    const [, game, language = "en"] = file.match(BOOK) ?? [];
    return game ? `"${game}/${language}": () => import("${INDEX}/${file}.js")` : [];
  });
  return `export default { ${books.sort()} };`;
}

function parsed(file) {
  const tokens = lexer(readFileSync(path.join(GAMES, file), "utf8"));
  // A token repeats its source, and that of all the tokens within it.
  const brief = (_, token) =>
    token?.raw
      ? { ...token, raw: undefined, text: token.tokens || token.items ? undefined : token.text }
      : token;
  return `export default ${JSON.stringify(tokens, brief)};`;
}

/** Parses the rule books when the client is built, so that it needs neither a server nor a parser to show them. */
export const ruleBooks = () => ({
  name: "rule-books",
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
  load(id) {
    if (id === `\0${INDEX}`) return index();
    if (id.startsWith(`\0${INDEX}/`)) return parsed(id.slice(`\0${INDEX}/`.length, -".js".length));
  },
});
