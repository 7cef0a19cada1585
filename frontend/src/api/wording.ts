import { t } from "@lingui/core/macro";
import { asProblem, type Params } from "./problem";

/** Error messages by code. Each feature has its own, so that they load with it. */
export type Wording = Record<string, (params: Params) => string>;

const common: Wording = {
  offline: () => t`The server cannot be reached. Check your connection.`,
  store_full: () => t`This device has no room left, so that was not saved. Free some space and try again.`,
  store_blocked: () =>
    t`This browser will not save data for the hall. Allow site data, or leave private browsing.`,
  store_newer: () => t`Cardhall has been updated. Reload the page.`,
  engine_failed: () =>
    t`Offline play could not run. Try again, or reload the page when you have a connection.`,
  download_damaged: () => t`The download came damaged. Reload the page to try again.`,
  stale_step: () => t`The table had already moved on.`,
  not_your_turn: () => t`It is not your turn.`,
  match_over: () => t`The match is over.`,
  too_many_matches: () => t`You have too many unfinished matches. Finish or leave one first.`,
  left_match: () => t`You have left this match for good.`,
  match_damaged: () => t`This match could not be read back, and has been set aside. You can start another.`,
  invitation_required: () => t`This hall is private. You need an invitation to come in.`,
  wrong_invitation: () => t`That invitation is mistyped, or no longer good.`,
  sign_ups_closed: () => t`This hall takes no new accounts. Ask its operator to make you one.`,
  account_required: () => t`You need an account for that.`,
  banned: () => t`This player has been banned.`,
  csrf_failed: () => t`Cardhall needs cookies to keep your seat. Allow them, and reload the page.`,
};

const byStatus: Record<number, () => string> = {
  400: () => t`The server did not accept that. Check it and try again.`,
  401: () => t`You are not signed in.`,
  403: () => t`You are not allowed to do that.`,
  404: () => t`That could not be found.`,
  409: () => t`That cannot be done just now.`,
  422: () => t`The rules do not allow that.`,
  429: () => t`Too many tries. Wait a moment and try again.`,
};

/** Says why a request failed, in the reader's language. */
export function explain(error: unknown, wording: Wording = {}): string {
  const { code, params, status, unavailable } = asProblem(error);
  const worded = wording[code] ?? common[code];
  if (worded) return worded(params);
  if (unavailable) return t`The server is away just now. Your matches are safe.`;
  // New codes may appear at any time. The server's own sentence is for programmers, so it is never shown.
  return byStatus[status]?.() ?? t`Something went wrong on our side. Try again in a moment.`;
}
