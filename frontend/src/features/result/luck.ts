import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { mean, sum } from "../../lib/numbers";
import type { Review } from "../coaching/review/queries";

// At this share of the scores' spread, about a third of matches have kind cards and a third have poor ones.
const NOTABLE = 0.3;

const variance = (scores: readonly number[]) => mean(scores.map((score) => (score - mean(scores)) ** 2));

/** Says whether the cards were kind. Each game has its own scale, so their worth is set against the scores' spread. */
export function luckInWords({ results }: Pick<Match, "results">, { deals }: Pick<Review, "deals">) {
  const worths = deals.flatMap(({ dealt }) => dealt ?? []);
  if (!worths.length) return null;
  const notable = NOTABLE * Math.sqrt(sum(results.map(({ scores }) => variance(scores))));
  if (Math.abs(sum(worths)) <= notable) return t`The cards were about average.`;
  return sum(worths) > 0 ? t`The cards were kind to you.` : t`The cards were against you.`;
}
