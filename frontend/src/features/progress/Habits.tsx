import { plural, t } from "@lingui/core/macro";
import { type CSSProperties, Suspense } from "react";
import type { Schemas } from "../../api/types";
import { Loading } from "../../shell/placeholders";
import { mistakeWords } from "../../table/feedback/advice";
import { type Game, useGameUI } from "../../table/game";
import { LinkButton } from "../../ui/Button";
import { costOf } from "../coaching/notes";
import { useBacklog, usePractice } from "../coaching/practice/queries";
import { localTime } from "../daily/days";

interface Props {
  game: Game;
  figures: Schemas["GameStatistics"];
}

/** Names the kinds of mistake that cost the player most, and offers practice of just those. */
export function Habits({ game, figures }: Props) {
  const backlog = useBacklog(game.name);
  const { habits, habit_matches: matches } = figures;
  const waiting = backlog?.waiting ?? 0;
  return (
    <section className="panel stack" aria-label={t`What costs you most`}>
      <div>
        <h2>{t`What costs you most`}</h2>
        <p className="small soft" role="status">
          {backlog?.worker_missing && waiting
            ? t`Reviews have stopped. Yours will go on when the hall's operator starts them.`
            : waiting
              ? plural(waiting, { one: "Going over # match…", other: "Going over # matches…" })
              : plural(matches, {
                  0: "No match is reviewed yet",
                  one: "In your last match",
                  other: "Over your last # matches",
                })}
        </p>
      </div>
      {habits.length > 0 ? (
        <Suspense fallback={<Loading />}>
          <Kinds {...{ game, figures }} />
        </Suspense>
      ) : (
        matches > 0 && <p>{t`No clear mistakes`}</p>
      )}
      <Practice {...{ game, figures }} />
    </section>
  );
}

function Kinds({ game, figures: { habits } }: Props) {
  const ui = useGameUI(game);
  const most = Math.max(...habits.map(({ cost }) => cost));
  return (
    <ol className="plain-list habits">
      {habits.map(({ kind, cost }) => {
        const [{ title, advice }, amount] = [
          mistakeWords(ui, kind) ?? { title: t`Other mistakes`, advice: "" },
          costOf(game, cost),
        ];
        return (
          <li key={kind}>
            <h3>{title}</h3>
            <i style={{ "--share": most && cost / most } as CSSProperties} />
            <span className="small">{t`${amount} a match`}</span>
            <p className="soft">{advice}</p>
          </li>
        );
      })}
    </ol>
  );
}

function Practice({ game, figures: { habits } }: Props) {
  const { due: all = 0, later = 0, learned = 0, next_due_at: next } = usePractice(game.name).data ?? {};
  const due = habits.reduce((sum, habit) => sum + habit.due, 0);
  const kinds = new URLSearchParams(habits.map(({ kind }) => ["kind", kind]));
  const time = next && localTime(next);
  return (
    <>
      {due > 0 ? (
        <LinkButton
          href={`/practice?game=${game.name}&${kinds}`}
          kind="primary"
        >{t`Practise these · ${due} due`}</LinkButton>
      ) : (
        all > 0 && (
          <LinkButton href={`/practice?game=${game.name}`}>{t`Practise others · ${all} due`}</LinkButton>
        )
      )}
      {later + learned > 0 && (
        <p className="small soft">
          {t`Learned: ${learned} · coming back: ${later}`}
          {!all && time && ` · ${t`The next comes back ${time}.`}`}
        </p>
      )}
    </>
  );
}
