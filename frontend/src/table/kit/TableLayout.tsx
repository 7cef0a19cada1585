import { keysFor } from "../../cards/order";
import "./layout.css";
import "./tools.css";
import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactNode } from "react";
import { CardRow } from "../../cards/Card";
import { type CardLook, Hand } from "../../cards/Hand";
import { sorted } from "../../cards/order";
import type { HandOrder } from "../../cards/useHand";
import { useTableContext } from "./context";
import { cardsOf } from "./legal";
import { NamePlate, type SeatState, Seats } from "./Seats";
import { SortButton } from "./SortButton";
import { useLayout } from "./useLayout";

interface Props {
  /** The seats to highlight. By default they are those whose move is awaited. */
  turn?: readonly number[];
  seat?: (seat: number) => SeatState;
  /** A `Prompt`. */
  prompt: ReactNode;
  hand: HandOrder;
  look?: (key: string) => CardLook;
  onPress?: (key: string) => void;
  /** One tap plays a card, so each needs a thumb's width. */
  roomy?: boolean;
  /** At most two `MoveButton`s. */
  actions?: ReactNode;
  /** What lies in the middle of the table. */
  children: ReactNode;
}

/** A table for two to six, with the viewer at its near edge. A game fills it in, and the kit fits it to the screen. */
export function TableLayout({
  seat: stateOf,
  prompt,
  hand,
  look: lookOf,
  onPress,
  roomy,
  actions,
  children,
  ...rest
}: Props) {
  const { game, match, play, hands, suggested, tipAbout, automatic } = useTableContext();
  const near = match.seat ?? 0;
  const turn = rest.turn ?? match.to_act;
  const openHand = (seat: number) =>
    hands?.[seat]?.length ? <CardRow cards={sorted(hands[seat], "rank", game.ranks(match))} /> : null;
  const states = match.seats.map((_, seat): SeatState => {
    const state = stateOf?.(seat) ?? {};
    const cards = seat !== near && openHand(seat);
    return cards
      ? {
          ...state,
          laid: (
            <>
              {state.laid}
              {cards}
            </>
          ),
        }
      : state;
  });
  const own = states[near] ?? {};
  const pointedOut = keysFor(hand.keys, cardsOf(suggested ? [suggested] : []));
  const look = (key: string) => ({ ...lookOf?.(key), suggested: pointedOut.includes(key) });
  const [table, layout, short] = useLayout();
  const withCards = states.filter((state, seat) => state.laid && seat !== near).length;
  // A short phone has no height for an arc of seats above both the piles and the player's own melds.
  const laid = withCards > 0 || (layout === "upright" && short && !!own.laid);
  const rows = withCards + Number(withCards < states.length - 1);
  return (
    <div
      ref={table}
      data-layout={layout}
      data-seats={layout === "sideways" || (layout === "upright" && laid) ? "rows" : undefined}
      className="table"
      data-game={match.game}
      data-laid={laid || undefined}
      data-own={!!own.laid || undefined}
      data-tip={tipAbout}
      style={{ "--others": states.length - 1, "--rows": rows } as CSSProperties}
    >
      <div className="table-top" />
      <Seats {...{ near, turn, states }} />
      <div className="table-middle">{children}</div>
      {own.laid && <div className="laid table-own">{own.laid}</div>}
      {prompt}
      {match.view.hand && <Hand {...{ hand, look, roomy }} label={t`Your hand`} onPress={play && onPress} />}
      {!match.view.hand && hands && <div className="laid table-open">{openHand(near)}</div>}
      <div className="action-bar">
        <div className="seat" aria-current={turn.includes(near) || undefined}>
          <NamePlate seat={near} {...own} />
        </div>
        {play && (
          <>
            <div className="action-bar-tools">
              <SortButton hand={hand} />
              {automatic}
            </div>
            <div className="action-bar-moves">{actions}</div>
          </>
        )}
      </div>
    </div>
  );
}
