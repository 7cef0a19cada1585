import { t } from "@lingui/core/macro";
import { type LiverpoolMatch, type LiverpoolMove, offered } from "./types";

export function tips(match: LiverpoolMatch) {
  const may = (type: LiverpoolMove["type"]) => offered(match, type).length > 0;
  const needsRun = match.view.contract.some(({ kind }) => kind === "run");
  return {
    set: t`Collect the contract. A set is cards of one rank, like 9♣ 9♥ 9♠. Jokers are wild.`,
    run: needsRun && t`A run is cards in a row in one suit, like 4♥ 5♥ 6♥ 7♥. Aces are low.`,
    buy: may("buy") && t`Buy a discard only if it helps your contract: you get an extra card with it.`,
    lay_down: may("lay_down") && t`You hold the contract. Select its cards, then lay them down.`,
    add: may("add") && t`Now shed the rest. Select a card with a dot, then any meld that lights up.`,
    discard:
      may("discard") && t`End each turn with a discard. Cards left when someone goes out count against you.`,
  };
}
