import { t } from "@lingui/core/macro";

/** Says how stars are earned, given the share of them that comes from accuracy. */
export function starRule(percent: number) {
  if (!percent) return t`This Daily earns up to 100 stars, by its score alone.`;
  const rest = 100 - percent;
  return t`A Daily earns up to 100 stars: ${percent}% from your accuracy, and ${rest}% from your score. So good play counts, whatever the cards.`;
}
