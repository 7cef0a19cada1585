import { plural, t } from "@lingui/core/macro";
import type { Entry, Match } from "../../../api/types";
import { isStandInMove, narrate } from "../../../table/feedback/narration";
import type { Game, GameUI } from "../../../table/game";

const MOST_TURNS = 5;
const MOST_DEALS = 2;

/** Tells in a few lines what the missed entries hold: moves made for the player, deals that ended, and the last turns. */
export function recap(game: Game & GameUI, missed: Entry[], match: Match) {
  const isOwn = (entry: Entry) => entry.seat === match.seat && !isStandInMove(entry, match);
  const forMe = missed.filter((entry) => entry.move && entry.seat === match.seat && !isOwn(entry)).length;
  const ended = match.results.filter(({ deal }) => deal >= (missed[0]?.deal ?? Infinity)).slice(-MOST_DEALS);
  const turns: { seat: number | null; sentences: string[] }[] = [];
  for (const entry of missed.filter(({ deal }) => deal === match.deal)) {
    const sentence = !(isOwn(entry) && entry.move?.type === "pass") && narrate(game, entry, match, true);
    const last = turns.at(-1);
    if (sentence && last?.seat === entry.seat) last.sentences.push(sentence);
    else if (sentence) turns.push({ seat: entry.seat, sentences: [sentence] });
  }
  // A line that stands for a single turn would save nothing.
  const earlier = turns.length > MOST_TURNS + 1 ? turns.length - MOST_TURNS : 0;
  return [
    forMe > 0 &&
      plural(forMe, {
        one: "The computer made # move for you.",
        other: "The computer made # moves for you.",
      }),
    ...ended.map((result) => {
      const [deal, ending] = [game.progress({ ...match, deal: result.deal }), game.ending(result, match)];
      return t`${deal}: ${ending}.`;
    }),
    earlier > 0 && plural(earlier, { one: "# earlier turn, and then:", other: "# earlier turns, and then:" }),
    ...turns.slice(earlier).map(({ sentences }) => sentences.join(" ")),
  ].filter((line) => typeof line === "string");
}
