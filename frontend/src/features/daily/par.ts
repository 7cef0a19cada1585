import { t } from "@lingui/core/macro";
import type { Game } from "../../table/game";

type Scoring = Pick<Game, "highestWins">;

/** Returns by how much `score` beats `other`. It is negative if `score` is worse. */
export const advantage = (game: Scoring, score: number, other: number) =>
  game.highestWins ? score - other : other - score;

export function againstPar(game: Game, score: number, par: number) {
  const ahead = advantage(game, score, par);
  const gap = game.score(Math.abs(ahead));
  if (!ahead) return t`Level with par.`;
  return ahead > 0 ? t`${gap} better than par.` : t`${gap} short of par.`;
}

type Mark = "worse" | "level" | "better" | undefined;

/** Marks each deal against par's. Until par has been played, each mark is undefined. */
export const marksOf = (game: Scoring, scores: number[], pars?: number[]) =>
  scores.map((score, deal): Mark => {
    const par = pars?.[deal];
    if (par === undefined) return undefined;
    return (["worse", "level", "better"] as const)[1 + Math.sign(advantage(game, score, par))];
  });

/** The marks show no card and no score, so they spoil nothing. */
export const shareGrid = (marks: Mark[]) =>
  marks.map((mark) => mark && { worse: "⬛", level: "🟨", better: "🟩" }[mark]).join("");
