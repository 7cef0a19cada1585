import { t } from "@lingui/core/macro";
import { RANKS, rankOf } from "../../cards/pack";
import { cues } from "../../table/feedback/pace";
import type { GameUI } from "../../table/game";
import { canMake, legalMoves } from "../../table/kit/legal";
import { cardsLeft } from "../../table/words";
import { advice } from "./advice";
import { flights, optimisticView } from "./motion";
import { automatics, orders } from "./orders";
import { Rules } from "./Rules";
import { Table } from "./Table";
import type { MacaoMatch } from "./types";
import { describe, ending, narrate, question, refusals, spokenQuestion } from "./words";

export const ui: GameUI<MacaoMatch> = {
  Table,
  Rules,
  ranks: () => RANKS,
  cue: cues({
    play: [1.1, "card"],
    draw: [1, "card"],
    keep: [0.4],
    wait: [1],
    call: [0.9, "knock"],
    call_forgotten: [2, "riffle"],
  }),
  optimisticView,
  movesAfter: ({ legal_moves: moves }, made) =>
    made.type === "call" ? moves.filter(({ type }) => type !== "call") : [],
  flights,
  narrate,
  question,
  spokenQuestion,
  describe,
  tips(match) {
    const plays = legalMoves(match, "play");
    return {
      call: canMake(match, "call") && {
        about: "middle",
        text: t`Press Macao! before going down to one card, or you draw five.`,
      },
      penalty: match.view.penalty > 0 &&
        plays.length > 0 && {
          about: "hand",
          text:
            match.options.stacking === false
              ? t`A four cancels a penalty.`
              : t`A two, three or joker passes the penalty on. A four cancels it.`,
        },
      play: plays.length > 0 &&
        !match.view.drawn && {
          about: "hand",
          text: t`Be the first with no cards. Match the top card's rank or suit.`,
        },
      seven: plays.some(({ cards }) => rankOf(cards[0] ?? "") === "7") && {
        about: "hand",
        text: t`A seven fits any suit and names the next, but cannot answer a penalty or an ace.`,
      },
    };
  },
  isLeftToPlayer: ({ view }) => view.has_drawn,
  ending,
  explainScore: cardsLeft,
  dealScore: String,
  refusals,
  automatics,
  orders,
  advice,
};
