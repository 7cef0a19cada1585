import { t } from "@lingui/core/macro";
import { cardLabel } from "../../cards/pack";
import type { GameUI } from "../../table/game";
import { canMake } from "../../table/kit/legal";
import type { LiverpoolMatch } from "./types";

export const tips: GameUI<LiverpoolMatch>["tips"] = (match) => {
  const needs = (wanted: string) => match.view.contract.some(({ kind }) => kind === wanted);
  const set = ["9C", "9H", "9S"].map(cardLabel).join(" ");
  const run = ["4H", "5H", "6H", "7H"].map(cardLabel).join(" ");
  return {
    set: needs("set") && {
      about: "own",
      text: t`Collect the contract. A set is cards of one rank, like ${set}. Jokers are wild.`,
    },
    run: needs("run") && {
      about: "own",
      text: match.view.high_aces
        ? t`A run is cards in a row in one suit, like ${run}. Aces are high or low.`
        : t`A run is cards in a row in one suit, like ${run}. Aces are low.`,
    },
    buy: canMake(match, "buy") && {
      about: "actions",
      text: t`Buy a discard only if it helps your contract. Otherwise pass.`,
    },
    lay_down: canMake(match, "lay_down") && {
      about: "own",
      text: t`You hold the contract. Select its cards, then lay them down.`,
    },
    swap: canMake(match, "swap") && {
      about: "hand",
      text: t`You hold the card that a joker in a run stands for. Swap them.`,
    },
    whole: match.view.whole_hand && {
      about: "own",
      text: t`This round you lay down your whole hand at once, with no discard.`,
    },
    add: canMake(match, "add") && {
      about: "hand",
      text: t`Now shed the rest. Select a lit card, then any meld that lights up.`,
    },
    discard: canMake(match, "discard") && {
      about: "actions",
      text: t`End each turn with a discard. Cards left when someone goes out count against you.`,
    },
  };
};
