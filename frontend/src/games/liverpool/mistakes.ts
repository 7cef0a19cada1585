import { t } from "@lingui/core/macro";
import type { Advice } from "../../table/game";

export const mistakes: Advice["mistakes"] = {
  loose_buy: () => ({
    title: t`Buying too freely`,
    advice: t`Buy only what brings your contract nearer, and less once someone is down.`,
  }),
  missed_card: () => ({
    title: t`Letting a useful card go`,
    advice: t`Take or buy a discard that builds your melds, above all early in a round.`,
  }),
  poor_pickup: () => ({
    title: t`Taking a discard that does not help`,
    advice: t`Draw from the stock, unless the discard clearly improves your hand.`,
  }),
  missed_meld: () => ({
    title: t`Melding less than you could`,
    advice: t`Lay down and add all that you can before you discard.`,
  }),
  wrong_discard: () => ({
    title: t`Discarding a card that you need`,
    advice: t`Keep jokers and cards that go together, and discard lone ones.`,
  }),
  fed_opponent: () => ({
    title: t`Feeding an opponent`,
    advice: t`Watch what the others pick up, and what the next player could add.`,
  }),
  kept_points: () => ({
    title: t`Holding on to points`,
    advice: t`Discard your dearest spare cards first, above all once someone is down.`,
  }),
};
