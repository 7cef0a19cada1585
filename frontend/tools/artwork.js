// Writes src/art/ from the artists' packages. A face's number is stored with its player, so never reorder SEEDS.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createAvatar } from "@dicebear/core";
import * as notionists from "@dicebear/notionists";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { optimize } from "svgo";

const SEEDS =
  "0 3 1 10 20 21 5 17 46 22 37 35 47 42 48 44 60 49 61 63 70 71 73 78 79 84 81 85 14 93 94 91 72 38 39 12".split(
    " ",
  );
const OUR_COLOURS = { '"red"': '"#c22333"', '"#44F"': '"#2b4a9b"', '"#FC4"': '"#edbd52"' };

function save(name, svg) {
  const file = new URL(`../src/art/${name}.svg`, import.meta.url);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(
    file,
    `${optimize(svg, { multipass: true, plugins: [{ name: "preset-default", params: { overrides: { convertPathData: { floatPrecision: 0 } } } }] }).data}\n`,
  );
}

for (const [number, seed] of SEEDS.entries()) {
  const plain = {
    gestureProbability: 0,
    bodyIconProbability: 0,
    beardProbability: 15,
    scale: 145,
    translateY: 7,
  };
  save(`faces/${number}`, createAvatar(notionists, { seed, ...plain }).toString());
}

// The package is built for bundlers, and Node cannot import it by name.
const built = new URL("../node_modules/@letele/playing-cards/dist/", import.meta.url);
copyFileSync(new URL("index.esm.js", built), new URL("index.mjs", built));
const deck = await import(new URL("index.mjs", built));

function figure(name, frame) {
  const svg = renderToStaticMarkup(createElement(deck[name]))
    .replace(/<rect width="239".*?<\/rect>/, "")
    .replace(/height="336".*?width="240"/, `viewBox="${frame}"`);
  return Object.entries(OUR_COLOURS).reduce((text, swap) => text.replaceAll(...swap), svg);
}

for (const suit of "CDHS")
  for (const rank of "JQK")
    save(`courts/${rank}${suit}`, figure(suit + rank.toLowerCase(), "-83 -131 166 262"));
save("courts/JK", figure("J1", "-102 -161 204 322"));
