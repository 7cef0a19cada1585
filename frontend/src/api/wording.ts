import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { asProblem, type Params } from "./problem";

/** Sentences by code. Each feature words its own codes, so its words load with it. */
export type Wording = Record<string, (params: Params) => string>;

const common: Wording = {
  offline: () => t`The server cannot be reached. Check your connection.`,
  stale_step: () => t`The table had already moved on.`,
  not_your_turn: () => t`It is not your turn.`,
  match_in_progress: () => t`You already have a match of this game in progress.`,
};

const byStatus: Record<number, () => string> = {
  400: () => t`The server did not accept that. Check it and try again.`,
  401: () => t`You are no longer signed in. Reload the page.`,
  403: () => t`You are not allowed to do that.`,
  404: () => t`That could not be found.`,
  409: () => t`That cannot be done just now.`,
  422: () => t`The rules do not allow that.`,
  429: () => t`Too many tries. Wait a moment and try again.`,
};

/** Why a request failed, in the reader's language. */
export function explain(error: unknown, wording: Wording = {}): string {
  const { code, params, status, message } = asProblem(error);
  const worded = wording[code] ?? common[code];
  if (worded) return worded(params);
  // New codes may appear at any time. The server's own sentence is the best there is, but only in English.
  if (i18n.locale === "en" && message && status in byStatus) return message;
  return byStatus[status]?.() ?? t`Something went wrong on our side. Try again in a moment.`;
}
