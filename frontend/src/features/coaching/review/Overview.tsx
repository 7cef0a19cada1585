import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useIsUnsent } from "../../../device/useStored";
import { useGame } from "../../../games/registry";
import { useSettings } from "../../../settings/settings";
import { Page } from "../../../shell/Page";
import { LinkButton } from "../../../ui/Button";
import { costlyNotesOf, notesOf } from "../notes";
import { Accuracy } from "./Accuracy";
import { LuckAndSkill } from "./LuckAndSkill";
import { ChoiceList, HideAnswers, NoteList, TryList } from "./NoteList";
import type { Reviewed } from "./queries";
import { TotalsChart } from "./TotalsChart";

const COSTLIEST = 5;

/** Remembers which deals are unfolded, so that they still are when the player comes back from a note. */
const unfolded = new Set<string>();

export function Overview({ trouble, ...reviewed }: Reviewed & { trouble: ReactNode }) {
  const { match, review, progress } = reviewed;
  const game = useGame(match.game);
  const costly = costlyNotesOf(review);
  const mistakes = costly.filter((note) => note.mistake);
  // Tries are judged by the server.
  const [canTry, { hideAnswers }] = [!useIsUnsent(match.id), useSettings()];
  const hidden = canTry && hideAnswers && (progress ? costly : mistakes).length > 0;
  const title = game.title();
  const score = game.score(match.totals[review.seat] ?? 0);
  const { own_moves: own, moves } = review;
  const lead = !own
    ? t`${title}: you made none of this seat's moves, so there is nothing to judge.`
    : own < moves
      ? t`${title}: you made ${own} of this seat's ${moves} moves. Only yours are judged.`
      : t`${title}: you finished on ${score}.`;
  // A mistake can be tried only once all are known. Their list then takes the place of nothing that can be pressed.
  const awaitsTries = hidden && progress;
  return (
    <Page title={t`Review`} lead={lead} dense>
      {own > 0 && <Accuracy {...reviewed} />}
      {trouble}
      {own > 0 && (
        <section className="panel stack">
          <h2>{t`Costliest choices`}</h2>
          {canTry && costly.length > 0 && <HideAnswers />}
          {awaitsTries ? (
            <p>{t`Your mistakes will be here in a moment.`}</p>
          ) : hidden ? (
            <TryList match={match} notes={mistakes.slice(0, COSTLIEST)} />
          ) : costly.length ? (
            <NoteList {...{ match, progress }} notes={costly.slice(0, COSTLIEST)} />
          ) : (
            <p>{t`Nothing that you chose was clearly worse than the best move. Well played.`}</p>
          )}
          <p className="small soft">
            {t`Each choice is judged only on what you could know at the time.`}{" "}
            {t`It is a mistake only if playing the deal out many times confirms its cost.`}
          </p>
        </section>
      )}
      {!awaitsTries && (
        <>
          <div className="columns">
            {own === moves && <LuckAndSkill match={match} review={review} />}
            <TotalsChart match={match} />
          </div>
          {!hidden && <EveryChoice {...reviewed} />}
          <div className="row">
            <LinkButton href={`/matches/${match.id}`}>{t`Back to the result`}</LinkButton>
          </div>
        </>
      )}
    </Page>
  );
}

function EveryChoice({ match, review }: Reviewed) {
  const game = useGame(match.game);
  const all = notesOf(review);
  if (!all.length) return null;
  return (
    <section className="panel review-deals">
      <h2>{t`Every choice`}</h2>
      {review.deals.map(({ deal }) => {
        const notes = all.filter((note) => note.deal === deal);
        const mistakes = notes.filter((note) => note.mistake).length;
        const key = `${match.id} ${deal}`;
        return (
          notes.length > 0 && (
            <details
              key={key}
              open={unfolded.has(key)}
              onToggle={({ currentTarget }) => unfolded[currentTarget.open ? "add" : "delete"](key)}
            >
              <summary>
                {game.progress({ ...match, deal })}{" "}
                {mistakes > 0 && (
                  <span className="small bad">
                    {plural(mistakes, { one: "# mistake", other: "# mistakes" })}
                  </span>
                )}
              </summary>
              <ChoiceList {...{ match, notes }} />
            </details>
          )
        );
      })}
    </section>
  );
}
