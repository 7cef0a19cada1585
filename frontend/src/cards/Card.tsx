import "./card.css";
import { useLingui } from "@lingui/react";
import { type ComponentProps, memo } from "react";
import { Art } from "./Art";
import { NUMERALS, SUIT_MARKS } from "./glyphs";
import { cardName, cardNames } from "./names";
import { JOKER, keyed, rankOf, suitOf } from "./pack";

interface Props extends ComponentProps<"span"> {
  /** The card is face down if this is absent. */
  card?: string | null;
  /** The card that a joker stands for, shown in its corner. */
  standsFor?: string | null;
  /** Shows only the corner, for a card that another lies on. */
  covered?: boolean;
}

/** A card, sized by the CSS properties `--card-width` and, optionally, `--card-height` and `--index-width`. */
export const Card = memo(function Card({
  card,
  standsFor,
  covered,
  className = "",
  children,
  ...rest
}: Props) {
  // A table holds a hundred cards, so each renders again only if it or the language changes.
  useLingui();
  if (!card)
    return (
      <span className={`card back ${className}`} {...rest}>
        {children}
      </span>
    );
  const joker = card === JOKER;
  const suit = joker ? JOKER : suitOf(card);
  const index = joker && standsFor ? standsFor : card;
  const rank = index === JOKER ? JOKER : rankOf(index);
  return (
    <span className={`card ${className}`} data-suit={suit} role="img" aria-label={cardName(card)} {...rest}>
      <svg className="card-index" viewBox="-21.5 -139 143 250" aria-hidden="true">
        <path d={`${NUMERALS[rank]}${SUIT_MARKS[suit]}`} />
      </svg>
      {!covered && (
        <span className="card-body">
          <svg className="card-pip" viewBox="0 0 100 100" aria-hidden="true">
            <path d={SUIT_MARKS[suit]} />
          </svg>
          <Art card={card} />
        </span>
      )}
      {children}
    </span>
  );
});

interface RowProps {
  cards: readonly string[];
  /** For each position, the card that a joker there stands for. */
  standsFor?: readonly (string | null)[] | null;
}

/** A few small cards, overlapped and read out as one: a meld, an example, or what was left in a hand. */
export function CardRow({ cards, standsFor }: RowProps) {
  return (
    <span className="card-row" role="img" aria-label={cardNames(cards)}>
      {keyed(cards).map(({ card, key }, position) => (
        <Card key={key} card={card} standsFor={standsFor?.[position]} data-card={card} covered aria-hidden />
      ))}
    </span>
  );
}

export function Chip(props: ComponentProps<"svg">) {
  return (
    <svg className="chip" viewBox="0 0 24 24" aria-hidden="true" {...props}>
      <circle cx="12" cy="12" r="11.5" fill="#b8323f" />
      <circle
        cx="12"
        cy="12"
        r="9.5"
        fill="none"
        stroke="#fffdf6"
        strokeWidth="4"
        strokeDasharray="3.6 6.35"
      />
      <circle cx="12" cy="12" r="6" fill="#d9545d" stroke="#fffdf6" strokeWidth="0.8" />
    </svg>
  );
}
