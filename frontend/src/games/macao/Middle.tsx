import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { cardName, suitName } from "../../cards/names";
import { without } from "../../cards/order";
import { JOKER, suitOf } from "../../cards/pack";
import { Suit } from "../../cards/Suit";
import { Pile } from "../../table/kit/Pile";
import { cardCount } from "../../table/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { MacaoMatch, MacaoMove } from "./types";

interface MiddleProps {
  match: MacaoMatch;
  onDraw: (() => void) | undefined;
  children: ReactNode;
}

/** The stock, the pile, and what the next card must answer. */
export function Middle({ match, onDraw, children }: MiddleProps) {
  const { top, suit, penalty, skips, stock_size: left } = match.view;
  const card = cardName(top);
  return (
    <div className="macao-middle">
      <div className="piles">
        <Pile
          spot="stock"
          label={plural(left, { one: "Stock, # card", other: "Stock, # cards" })}
          top={left ? null : undefined}
          count={left}
          onPress={onDraw}
        />
        <Pile spot="pile" label={t`On the pile: ${card}`} top={top} />
      </div>
      <div className="macao-side">
        <p data-threat={penalty + skips > 0 || undefined}>
          {penalty > 0 ? (
            t`Draw +${penalty}`
          ) : skips > 0 ? (
            plural(skips, { one: "Miss # turn", other: "Miss # turns" })
          ) : suit ? (
            <>
              <span className="visually-hidden">{t`Suit to follow:`} </span>
              <Suit suit={suit} /> {suitName(suit)}
            </>
          ) : (
            t`Any card`
          )}
        </p>
        {children}
      </div>
    </div>
  );
}

interface Props {
  match: MacaoMatch;
  /** The moves that play the seven, one for each suit. */
  moves: MacaoMove[];
  onChoose: (move: MacaoMove) => void;
  onClose: () => void;
}

export function SuitChoice({ match, moves, onChoose, onClose }: Props) {
  return (
    <Dialog title={t`Name a suit`} onClose={onClose}>
      <div className="macao-suits">
        {moves.map((move, place) => {
          if (move.type !== "play" || !move.suit) return null;
          const kept = without(match.view.hand ?? [], move.cards);
          const count = kept.filter((card) => card !== JOKER && suitOf(card) === move.suit).length;
          return (
            <Button key={move.suit} data-autofocus={place === 0 || undefined} onClick={() => onChoose(move)}>
              <Suit suit={move.suit} /> {suitName(move.suit)}{" "}
              <span className="small soft">{cardCount(count)}</span>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
