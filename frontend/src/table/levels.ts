import { t } from "@lingui/core/macro";

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const levelName = (level: string) =>
  ({ easy: t`Easy`, medium: t`Medium`, hard: t`Hard`, best: t`Perfect` })[level] ?? level;
