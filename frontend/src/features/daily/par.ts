import { t } from "@lingui/core/macro";
import type { Game } from "../../table/game";

type Scoring = Pick<Game, "highestWins">;

/** Returns by how much `score` beats `other`. It is negative if `score` is worse. */
export const advantage = (game: Scoring, score: number, other: number) =>
  game.highestWins ? score - other : other - score;

export function againstPar(game: Game, score: number, par: number) {
  const ahead = advantage(game, score, par);
  const gap = game.score(Math.abs(ahead));
  if (!ahead) return t`Level with par`;
  return ahead > 0 ? t`${gap} better than par` : t`${gap} short of par`;
}

/** A mark for each deal against par's. It shows no card and no score, so it spoils nothing. */
export const shareGrid = (game: Scoring, scores: number[], pars: number[]) =>
  scores
    .map((score, deal) => ["⬛", "🟨", "🟩"][1 + Math.sign(advantage(game, score, pars[deal] ?? score))])
    .join("");
