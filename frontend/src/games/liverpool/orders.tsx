import { canMake, legalMoves } from "../../table/kit/legal";
import { type Automatic, asOrder } from "../../table/orders";
import "./orders.css";
import { t } from "@lingui/core/macro";
import { CardRow } from "../../cards/Card";
import { cardName } from "../../cards/names";
import { cardLabel, JOKER, SUITS } from "../../cards/pack";
import type { Order, OrderEditorProps } from "../../table/orders";
import { ACE_LOW } from "./melds";
import type { LiverpoolMatch } from "./types";

const BY_SUIT = [...SUITS].map((suit) => [...ACE_LOW].map((rank) => rank + suit));

function BuyList({ orders, suggested, onChange }: OrderEditorProps) {
  const chosen = orders.buy ?? [];
  const choose = (cards: string[]) => onChange({ buy: cards });
  const box = (card: string) => (
    <label key={card} data-suit={card === JOKER ? JOKER : card[1]}>
      <input
        type="checkbox"
        className="overlay-input"
        aria-label={cardName(card)}
        checked={chosen.includes(card)}
        onChange={({ target }) =>
          choose(target.checked ? [...chosen, card] : chosen.filter((each) => each !== card))
        }
      />
      <span aria-hidden="true">{cardLabel(card)}</span>
    </label>
  );
  const shown = [...BY_SUIT.flat(), JOKER].filter((card) => chosen.includes(card));
  const isSuggested = chosen.join() === suggested.buy?.join();
  return (
    <div className="stack buy-list">
      {shown.length > 0 && <CardRow cards={shown} />}
      <p className="small soft" role="status">
        {!shown.length
          ? t`You will pass every discard for the rest of this round.`
          : isSuggested
            ? t`Suggested from your hand, for this round. Each comes with a penalty card.`
            : t`For this round. Each comes with a penalty card.`}
      </p>
      <details>
        <summary>{t`Choose the cards`}</summary>
        {BY_SUIT.map((cards, row) => (
          <div key={cards[0]} className="card-boxes">
            {(row === BY_SUIT.length - 1 ? [...cards, JOKER] : cards).map(box)}
          </div>
        ))}
      </details>
    </div>
  );
}

const passUnhelpful: Automatic<LiverpoolMatch> = {
  name: "unhelpful",
  label: () => t`Ask me only about cards that could help`,
  move: (match) => (match.view.discard_helps === false ? legalMoves(match, "pass")[0] : undefined),
};

export const automatics: Automatic<LiverpoolMatch>[] = [
  passUnhelpful,
  {
    name: "pass",
    label: () => t`Pass for the rest of this round`,
    forOneDeal: true,
    move: (match) => legalMoves(match, "pass")[0],
  },
];

export const orders: Order<LiverpoolMatch>[] = [
  {
    name: "buy",
    label: () => t`Buy these cards, and pass the rest`,
    answers: (match) => canMake(match, "pass"),
    endedBy: ["deal"],
    Editor: BuyList,
    isDueAfter({ move, deal }, { view, seat, to_act, deal: now }, { buy }) {
      const mayBuy = !view.down[seat ?? -1] && view.buys_left?.[seat ?? -1] !== 0 && view.down.length > 2;
      // A player who is asked before their first turn has had no chance to give this order.
      const isEarly =
        !buy && view.discards_made < view.down.length && (move?.type === "buy" || move?.type === "pass");
      return mayBuy && deal === now && to_act.length > 0 && (move?.type === "discard" || isEarly);
    },
  },
  asOrder("pass_unhelpful", passUnhelpful),
];
