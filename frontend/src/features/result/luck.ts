import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import type { Review } from "../coaching/review/queries";

// At this share of the scores' spread, about a third of matches have kind cards and a third have poor ones.
const NOTABLE = 0.3;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

function variance(scores: readonly number[]) {
  const mean = sum(scores) / scores.length;
  return sum(scores.map((score) => (score - mean) ** 2)) / scores.length;
}

/** Says whether the cards were kind. Each game has its own scale, so their worth is set against the scores' spread. */
export function luckInWords({ results }: Pick<Match, "results">, { deals }: Pick<Review, "deals">) {
  const worths = deals.flatMap(({ dealt }) => dealt ?? []);
  if (!worths.length) return null;
  const notable = NOTABLE * Math.sqrt(sum(results.map(({ scores }) => variance(scores))));
  if (Math.abs(sum(worths)) <= notable) return t`The cards were about average.`;
  return sum(worths) > 0 ? t`The cards were kind to you.` : t`The cards were against you.`;
}
