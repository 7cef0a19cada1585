import "./lesson.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, use, useEffect, useMemo } from "react";
import { useSearchParams } from "wouter";
import type { Params } from "../../api/problem";
import type { Move } from "../../api/types";
import { cardName, shortName } from "../../cards/names";
import { gameNamed, useGame } from "../../games/registry";
import { useStore } from "../../lib/store";
import { isLearners, LessonSource } from "../../sources/lesson";
import type { PartWords, PlayedPart } from "../../table/lesson";
import { LiveTable } from "../../table/screen/LiveTable";
import { usePlayback } from "../../table/screen/usePlayback";
import { announce, clearToast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { loadLesson, stopOffering, withCards } from "./lessons";

interface Props {
  game: string;
  /** Where the back arrow leads. */
  back: string;
  /** The button that follows the last part. */
  ending: ReactNode;
}

/** A game's lesson, on the real table. The address holds the part, so that a reload loses only that part's moves. */
export default function LessonTable({ game, back, ending }: Props) {
  const loading = loadLesson(game);
  useGame(game);
  const { played, words } = use(loading);
  const [search, setSearch] = useSearchParams();
  const part = (played.parts[Number(search.get("part")) - 1] ?? played.parts[0]) as PlayedPart;
  const [number, count] = [played.parts.indexOf(part) + 1, played.parts.length];
  useEffect(() => stopOffering(game), [game]);

  const goTo = (wanted: number) =>
    setSearch((old) => ({ ...Object.fromEntries(old), part: String(wanted) }), { replace: true });
  const next = <Button kind="primary" autoFocus onClick={() => goTo(number + 1)}>{t`Continue`}</Button>;
  return (
    <Part
      key={`${game}/${part.name}`}
      {...{ part, back }}
      words={words()[part.name] as PartWords}
      progress={t({ message: `${number} of ${count}`, context: "lesson" })}
      onward={number < count ? next : ending}
      menu={number > 1 && <Button onClick={() => goTo(number - 1)}>{t`Previous part`}</Button>}
    />
  );
}

interface PartProps {
  part: PlayedPart;
  words: PartWords;
  progress: string;
  /** What to press once the part is over. */
  onward: ReactNode;
  back: string;
  menu: ReactNode;
}

function Part({ part, words, progress, onward, ...slots }: PartProps) {
  const game = useGame(part.match.game);
  const playback = usePlayback(
    useMemo(() => new LessonSource(part), [part]),
    gameNamed,
  );
  const { match, latest, log, scoring } = useStore(playback);
  const made = log.slice(part.log.length).filter(isLearners).length;
  // A step's words stay until the replies to its move have been shown.
  const replying = made > 0 && (match?.seq !== latest?.seq || scoring);
  const step = words.steps[made - Number(replying)];
  const text = step?.ask ?? words.outcome;
  useEffect(() => announce(withCards(text, cardName)), [text]);
  // The reason for a wrong try would mislead once the right move has been made.
  useEffect(() => (made ? clearToast() : undefined), [made]);
  if (!match) return null;

  const notTaught = ({ move }: Params) => withCards((step?.whyNot ?? (() => text))(move as Move), shortName);
  // Every text takes up its room throughout, so that the table does not shift as they change.
  const texts = [...words.steps.map(({ ask }) => ask), words.outcome];
  const footer = (
    <section className="lesson" aria-label={t`Lesson`}>
      <h2>
        {words.title} <span className="small soft">{progress}</span>
      </h2>
      {texts.map((each) => (
        <p key={each} data-shown={each === text || undefined}>
          {withCards(each, shortName)}
        </p>
      ))}
      <div>{!step && onward}</div>
    </section>
  );
  return (
    <LiveTable
      {...{ playback, match, footer, ...slots }}
      game={{ ...game, refusals: { ...game.refusals, not_taught: notTaught } }}
      remark={t`Lesson`}
      guided
    />
  );
}
