import { t } from "@lingui/core/macro";
import { cardLabel } from "../../cards/pack";
import { type LiverpoolMatch, type LiverpoolMove, offered } from "./types";

export function tips(match: LiverpoolMatch) {
  const may = (type: LiverpoolMove["type"]) => offered(match, type).length > 0;
  const needsRun = match.view.contract.some(({ kind }) => kind === "run");
  const set = ["9C", "9H", "9S"].map(cardLabel).join(" ");
  const run = ["4H", "5H", "6H", "7H"].map(cardLabel).join(" ");
  return {
    set: t`Collect the contract. A set is cards of one rank, like ${set}. Jokers are wild.`,
    run: needsRun && t`A run is cards in a row in one suit, like ${run}. Aces are low.`,
    buy: may("buy") && t`Buy a discard only if it helps your contract: you get an extra card with it.`,
    lay_down: may("lay_down") && t`You hold the contract. Select its cards, then lay them down.`,
    add: may("add") && t`Now shed the rest. Select a card with a dot, then any meld that lights up.`,
    discard:
      may("discard") && t`End each turn with a discard. Cards left when someone goes out count against you.`,
  };
}
