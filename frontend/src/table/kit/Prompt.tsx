import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Match } from "../../api/types";
import { Button } from "../../ui/Button";
import { latestNews } from "../feedback/narration";
import type { GameUI, Question } from "../game";
import { waitingFor } from "../seats";
import { useTableContext } from "./context";

interface Props {
  /** Something that the player should know, such as that an opponent is nearly out. */
  notice?: string | false;
  /** An answer to what the player has just done, such as selecting cards. It is spoken. */
  feedback?: string | false;
  /** Small buttons beside the words. */
  children?: ReactNode;
}

/**
 * The lines above the hand. The first always says what is asked of the player, or whom the table waits for, and all
 * else goes beside or under it. On a table that is only watched, it says what has just happened.
 */
export function Prompt({ notice, feedback, children }: Props) {
  const { game, match, log, play, advice, tipAbout, skip } = useTableContext();
  if (!play) {
    const news = match.status !== "abandoned" && latestNews(game, match, log, true);
    return (
      <div className="prompt">
        <p>{news || waitingFor(match)}</p>
      </div>
    );
  }
  const asked = match.legal_moves.length > 0;
  const [heading, detail] = asked ? game.question(match) : meanwhile(game, match);
  return (
    <div className="prompt" data-lit={asked || undefined}>
      <div className="prompt-question">
        <p>
          <b>{heading}</b>
          {detail && (/\p{Sentence_Terminal}$/u.test(heading) ? "\u2002" : " · ")}
          {detail} <span role="status">{feedback}</span>
        </p>
        {skip && game.isOut?.(match) && <Button onClick={skip}>{t`Skip to the scores`}</Button>}
        {children}
      </div>
      {/* Feedback replaces a tip, which has been read by then, but never a hint, which is still needed. */}
      {advice && !(feedback && tipAbout) && <p>{advice}</p>}
      {notice && <p>{notice}</p>}
    </div>
  );
}

const meanwhile = (game: GameUI, match: Match): Question =>
  game.isOut?.(match) && match.to_act.length ? [t`You are out`, waitingFor(match)] : [waitingFor(match), ""];
