import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { costlyNotesOf, roundAccuracy } from "../coaching/notes";
import { useReview } from "../coaching/review/queries";
import { luckInWords } from "./luck";

const OVERDUE_MS = 20_000;

export type Assessment = ReturnType<typeof useAssessment>;

/**
 * Returns what the coach makes of the player's finished match, as a worker gets to it.
 * A part is undefined while it is awaited, and null if there is none or it is overdue. An overdue part may still come.
 */
export function useAssessment(id: string) {
  const { data, error } = useReview(id);
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), OVERDUE_MS);
    return () => clearTimeout(timer);
  }, []);
  const { review, progress } = data ?? {};
  const missing = overdue || error || progress?.worker_missing ? null : undefined;
  const accuracy = review && !review.accuracy_pending ? review.accuracy : (progress?.accuracy ?? missing);
  const checked = !!review && !progress;
  return {
    missing,
    checked,
    accuracy: accuracy && roundAccuracy(accuracy),
    hints: review?.hints ?? 0,
    luck:
      data && review
        ? luckInWords(data.match, review)
        : missing === null
          ? t`Your play has not been judged yet.`
          : undefined,
    costliest: checked ? (costlyNotesOf(review).find((note) => note.mistake) ?? null) : missing,
  };
}
