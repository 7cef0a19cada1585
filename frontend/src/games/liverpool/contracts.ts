import { plural } from "@lingui/core/macro";
import type { LiverpoolMatch, View } from "./types";

export function nameOf(parts: View["contract"]) {
  const named = ["set", "run"].flatMap((wanted) => {
    const alike = parts.filter(({ kind }) => kind === wanted);
    const [count, size] = [alike.length, alike[0]?.size];
    if (!size) return [];
    return wanted === "set"
      ? plural(count, { one: `Set of ${size}`, 2: `Two sets of ${size}`, other: `Three sets of ${size}` })
      : plural(count, { one: `Run of ${size}`, 2: `Two runs of ${size}`, other: `Three runs of ${size}` });
  });
  return named.map((name, place) => (place ? name.toLowerCase() : name)).join(" + ");
}

export const contractName = (round: number, { view }: LiverpoolMatch) =>
  nameOf(view.contracts[round - 1] ?? []);
