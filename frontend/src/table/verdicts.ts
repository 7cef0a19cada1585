import { t } from "@lingui/core/macro";

/** What a review says of a move that was no mistake, in the games that judge by Hard's choice. */
export const verdicts = {
  as_hard: () => t`Hard would have done the same.`,
  not_proven: () => t`Hard would have done something else, but play-outs did not show that to be better.`,
};
