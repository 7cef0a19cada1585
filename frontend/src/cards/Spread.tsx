import "./spread.css";
import { Card } from "./Card";
import { cardNames } from "./names";
import { JOKER, keyed } from "./pack";

// A longer group is easier to read as a number than to count.
const LONGEST_COUNTED = 4;

interface Props {
  cards: readonly string[];
  label?: string;
  /** For each position, the card that a joker there stands for. */
  standsFor?: readonly (string | null)[] | null;
  /** Shows only a few of the cards with their number, for cards that are alike. */
  counted?: boolean;
}

/** Cards lying overlapped on the table, `--spread-height` tall. With little room, those in the middle close up. */
export function Spread({ cards, label, standsFor, counted }: Props) {
  const folded = counted && cards.length > LONGEST_COUNTED;
  const shown = folded ? [...cards.slice(0, 1), ...cards.slice(2 - LONGEST_COUNTED)] : cards;
  return (
    <span className="spread-cards" role="img" aria-label={label ?? cardNames(cards)}>
      {keyed(shown).map(({ card, key }, place) => (
        <span key={key} data-kept={(card === JOKER && !!standsFor) || undefined}>
          <Card
            card={card}
            standsFor={standsFor?.[place]}
            covered={place < shown.length - 1}
            data-card={card}
            aria-hidden
          />
        </span>
      ))}
      {folded && <b>{cards.length}</b>}
    </span>
  );
}
