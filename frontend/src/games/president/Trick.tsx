import { t } from "@lingui/core/macro";
import { Spread } from "../../cards/Spread";
import { sum } from "../../lib/numbers";
import { seatName } from "../../table/seats";
import type { PresidentMatch } from "./types";
import { titleName } from "./words";

/** Shows the cards to beat, on top of the play before. Until the first lead, it shows the viewer's exchange. */
export function Trick({ match }: { match: PresidentMatch }) {
  const { trick, top_seat, titles, gave, received, hand_sizes } = match.view;
  const [beneath, top] = [trick.at(-2), trick.at(-1)];
  const own = titles[match.seat ?? -1];
  const title = own && titleName(own);
  const name = top_seat === null ? "" : seatName(match, top_seat);
  const unplayed = sum(hand_sizes) === 52;
  return (
    <>
      {title && <p className="president-caption">{t`You are ${title}`}</p>}
      <div className="president-trick" data-spot="trick" data-exchange={unplayed || undefined}>
        {unplayed &&
          [
            { cards: gave, label: t`You gave` },
            { cards: received, label: t`You got` },
          ].map(
            ({ cards, label }) =>
              cards.length > 0 && (
                <figure key={label}>
                  <Spread cards={cards} />
                  <figcaption className="president-caption">{label}</figcaption>
                </figure>
              ),
          )}
        {beneath && (
          <span className="president-beaten" aria-hidden="true">
            <Spread cards={beneath.cards} />
          </span>
        )}
        {top && (
          <figure>
            <Spread cards={top.cards} />
            <figcaption className="president-caption">{name}</figcaption>
          </figure>
        )}
      </div>
    </>
  );
}
