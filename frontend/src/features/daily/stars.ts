import { t } from "@lingui/core/macro";

/** Says how stars are earned, given the share of them that comes from accuracy. */
export function starRule(percent: number) {
  if (!percent) return t`This Daily earns up to 100 stars, by its score alone.`;
  const rest = 100 - percent;
  return t`Up to 100 stars a Daily: ${percent}% for your accuracy, and ${rest}% for your score.`;
}
