import "./seat.css";
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Card, CardRow } from "../cards/Card";
import type { TableProps } from "./game";
import { otherSeats, seatName } from "./seats";

interface Props extends Pick<TableProps, "match" | "hands" | "badge"> {
  /** The seat to ring as being in turn. */
  turn: number | undefined;
  /** The line under the name. */
  standing: (seat: number) => ReactNode;
  /** What the seat last did, in a word or two. */
  bubble: (seat: number) => ReactNode;
  sort: (cards: readonly string[]) => string[];
}

/** The other players, across the top of the table. */
export function Seats({ match, hands, badge, turn, standing, bubble, sort }: Props) {
  return (
    <ul className="seats plain-list" aria-label={t`Players`}>
      {otherSeats(match).map((seat) => {
        const held = match.view.hand_sizes[seat] ?? 0;
        const said = bubble(seat);
        return (
          <li key={seat} className="seat" aria-current={seat === turn || undefined}>
            <bdi className="seat-name">{seatName(match, seat)}</bdi>
            <Card
              data-spot={`seat-${seat}`}
              data-last={held === 1 || undefined}
              role="img"
              aria-label={plural(held, { one: "# card", other: "# cards" })}
            >
              {held}
            </Card>
            <span className="seat-standing">{standing(seat)}</span>
            {hands?.[seat] && hands[seat].length > 0 && <CardRow cards={sort(hands[seat])} />}
            {said && <span className="bubble">{said}</span>}
            {badge && <span className="seat-badge">{badge(seat)}</span>}
          </li>
        );
      })}
    </ul>
  );
}
