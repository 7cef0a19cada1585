// Reads the answer of GET /games from standard input, and writes each game's src/games/<name>/definition.ts.
import { mkdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

/** Every value that an option's JSON Schema allows, with null first. */
function valuesOf(schema) {
  if (schema.anyOf) return schema.anyOf.flatMap(valuesOf).sort((a, b) => (b === null) - (a === null));
  const listed = schema.enum ?? { null: [null], boolean: [false, true] }[schema.type];
  if (listed) return listed;
  const count = schema.maximum - schema.minimum + 1;
  if (schema.type !== "integer" || !count)
    throw new Error(`Cannot list the values of ${JSON.stringify(schema)}`);
  return Array.from({ length: count }, (_, place) => schema.minimum + place);
}

const lines = (entries) =>
  entries.map(([name, value]) => `    ${name}: ${JSON.stringify(value)},\n`).join("");

for (const { game, seat_counts, highest_wins, options, presets } of await json(process.stdin)) {
  const choices = Object.entries(options.properties).map(([name, schema]) => [
    name,
    { default: schema.default, values: valuesOf(schema) },
  ]);
  const folder = new URL(`../src/games/${game}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    new URL("definition.ts", folder),
    `// Written by \`make generate\` from the server's definition of the game. Do not edit it.
export const definition = {
  name: "${game}",
  seatCounts: ${JSON.stringify(seat_counts)},
  highestWins: ${highest_wins},
  options: {\n${lines(choices)}  },
  presets: {\n${lines(Object.entries(presets))}  },
} as const;
`,
  );
}
