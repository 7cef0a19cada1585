import { t } from "@lingui/core/macro";
import { Card } from "../../cards/Card";
import { cardName } from "../../cards/names";
import { suitOf } from "../../cards/pack";
import { Suit } from "../../cards/Suit";
import type { DurakMatch, DurakMove } from "./types";
import { boutState, pairName, stockName } from "./words";

type Defence = Extract<DurakMove, { type: "defend" }>;

/** The stock, lying across the card that shows trumps. The suit stays in sight once they have gone. */
export function Stock({ view }: Pick<DurakMatch, "view">) {
  return (
    <div className="durak-stock" role="img" aria-label={stockName(view)}>
      <span data-spot="stock">
        {view.stock_size > 0 && <Card card={view.trump} />}
        {view.stock_size > 1 && <Card>{view.stock_size}</Card>}
      </span>
      <b>
        <Suit suit={suitOf(view.trump)} /> {t`Trumps`}
      </b>
    </div>
  );
}

interface Props {
  match: DurakMatch;
  /** The ways to defend with the selected card, where the player must choose. */
  defences: Defence[];
  suggested: string | undefined;
  onDefend: (move: Defence) => void;
}

/** Each attacking card, with the card that beat it lying across. */
export function Bout({ match, defences, suggested, onDefend }: Props) {
  const { bout } = match.view;
  return (
    <div className="durak-bout" data-spot="bout" data-many={bout.length > 3 || undefined}>
      <div>
        {bout.map((pair) => {
          const { attack, defence } = pair;
          const move = defences.find(({ against }) => against === attack);
          const card = cardName(attack);
          const marks = { className: "durak-pair", "data-suggested": suggested === attack || undefined };
          const cards = (
            <>
              <Card card={attack} data-card={attack} aria-hidden />
              {defence && <Card card={defence} data-card={defence} aria-hidden />}
            </>
          );
          return move ? (
            <button
              key={attack}
              type="button"
              {...marks}
              // biome-ignore lint/a11y/noAutofocus: the player has just asked where their card can go
              autoFocus={move === defences[0]}
              aria-label={t`Beat the ${card}`}
              onClick={() => onDefend(move)}
            >
              {cards}
            </button>
          ) : (
            <span key={attack} role="img" {...marks} aria-label={pairName(pair)}>
              {cards}
            </span>
          );
        })}
      </div>
      <p>{boutState(match)}</p>
      <i data-spot="discards" />
    </div>
  );
}
