import { plural, t } from "@lingui/core/macro";
import { takeBackCount } from "../../../table/words";
import { hintCount, notesOf, roundAccuracy } from "../notes";
import type { Reviewed } from "./queries";

/** The head of a review. Each line keeps its height as the accuracy and the mistakes arrive. */
export function Accuracy({ match, review, progress }: Reviewed) {
  const { accuracy, accuracy_pending: pending, hints } = review;
  const mistakes = notesOf(review).filter((note) => note.mistake).length;
  return (
    <section className="panel review-accuracy">
      <h2>
        {t`Accuracy`} <b>{accuracy === null ? (pending ? "…" : "–") : roundAccuracy(accuracy)}</b>{" "}
        {hints > 0 && <span className="badge">{hintCount(hints)}</span>}{" "}
        {match.take_backs > 0 && <span className="badge">{takeBackCount(match.take_backs)}</span>}
      </h2>
      <p className="small soft">
        {accuracy === null && !pending
          ? t`You had no real choice to make, so there is no accuracy.`
          : t`How well you chose, whatever the cards. Medium averages about 70, and Hard 100.`}
      </p>
      <p className="review-status">
        <span role="status">
          {progress
            ? t`Checking for mistakes…`
            : plural(mistakes, { 0: "No clear mistakes", one: "# mistake", other: "# mistakes" })}
        </span>
        {progress && (
          <progress
            className="review-progress"
            aria-label={t`Review`}
            value={progress.deals_done}
            max={progress.deals}
          />
        )}
      </p>
    </section>
  );
}
