import { plural, t } from "@lingui/core/macro";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { useSettings } from "../../../settings/settings";
import { Page } from "../../../shell/Page";
import { LinkButton } from "../../../ui/Button";
import { mistakesOf, notesOf } from "../notes";
import { LuckAndSkill } from "./LuckAndSkill";
import { HideAnswers, NoteList, TryList } from "./NoteList";
import type { Review } from "./queries";
import { TotalsChart } from "./TotalsChart";

const COSTLIEST = 5;

/** Remembers which deals are unfolded, so that they still are when the player comes back from a note. */
const unfolded = new Set<string>();

export function Overview({ match, review }: { match: Match; review: Review }) {
  const game = useGame(match.game);
  const { hideAnswers } = useSettings();
  const notes = notesOf(review);
  const mistakes = mistakesOf(review);
  const title = game.title();
  const score = game.score(match.totals[review.seat] ?? 0);
  const found = plural(mistakes.length, { 0: "no clear mistakes", one: "# mistake", other: "# mistakes" });
  const { own_moves: own, moves } = review;
  const lead = !own
    ? t`${title}: you made none of this seat's moves, so there is nothing to judge.`
    : own < moves
      ? t`${title}: you made ${own} of this seat's ${moves} moves, with ${found}. Only yours are judged.`
      : t`${title}: you finished on ${score}, with ${found}.`;
  return (
    <Page title={t`Review`} lead={lead}>
      {own > 0 && (
        <section className="panel stack">
          <h2>{t`Costliest choices`}</h2>
          {mistakes.length ? (
            <>
              <HideAnswers />
              {hideAnswers ? (
                <TryList match={match} notes={mistakes.slice(0, COSTLIEST)} />
              ) : (
                <NoteList match={match} notes={mistakes.slice(0, COSTLIEST)} />
              )}
            </>
          ) : (
            <p>{t`Nothing that you chose was clearly worse than the best move. Well played.`}</p>
          )}
          <p className="small soft">{t`Each choice is judged only on what you could know at the time.`}</p>
        </section>
      )}
      <div className="columns">
        {own === moves && <LuckAndSkill match={match} review={review} />}
        <TotalsChart match={match} />
      </div>
      {notes.length > 0 && !(hideAnswers && mistakes.length) && (
        <section className="panel">
          <h2>{t`Every note`}</h2>
          {review.deals
            .filter((deal) => deal.notes.length)
            .map(({ deal }) => (
              <details
                key={deal}
                open={unfolded.has(`${match.id} ${deal}`)}
                onToggle={({ currentTarget }) =>
                  unfolded[currentTarget.open ? "add" : "delete"](`${match.id} ${deal}`)
                }
              >
                <summary>{game.progress({ ...match, deal })}</summary>
                <NoteList match={match} notes={notes.filter((note) => note.deal === deal)} inOneDeal />
              </details>
            ))}
        </section>
      )}
      <div className="row">
        <LinkButton href={`/matches/${match.id}`}>{t`Final standings`}</LinkButton>
        <LinkButton href="/">{t`Back to the hall`}</LinkButton>
      </div>
    </Page>
  );
}
