import "./seat.css";
import { t } from "@lingui/core/macro";
import { type CSSProperties, type ReactNode, useRef } from "react";
import { useScrollCue } from "../../cards/useScrollCue";
import { Face } from "../../ui/Face";
import { machineLabel, otherSeats, seatName } from "../seats";
import { cardCount } from "../words";
import { useTableContext } from "./context";

/** What a game says of one seat. */
export interface SeatState {
  /** By default this is the seat's total. */
  score?: ReactNode;
  /** Its role in this deal, such as "Attacks". False shows none, but keeps the space for one. */
  role?: string | false;
  /** What it last did, in a word or two. */
  said?: string | false | null;
  /** The cards that lie before it. */
  laid?: ReactNode;
}

interface Props {
  /** The seat at the near edge, which `TableLayout` draws itself. */
  near: number;
  turn: readonly number[];
  states: SeatState[];
}

/** The other players, clockwise from the viewer's left. */
export function Seats({ near, turn, states }: Props) {
  const { match, hands } = useTableContext();
  const others = otherSeats({ seats: match.seats, seat: near });
  const list = useRef<HTMLDivElement>(null);
  useScrollCue(list);
  const sides = others.length > 2 ? 1 : 0;
  const groups = {
    left: others.slice(0, sides),
    top: others.slice(sides, others.length - sides),
    right: others.slice(others.length - sides),
  };
  const item = (seat: number) => {
    // This runs from −1 at the left of the arc to 1 at its right.
    const along = (2 * others.indexOf(seat) + 1) / others.length - 1;
    return (
      // biome-ignore lint/a11y/useSemanticElements: a wide table groups them by side, which a <ul> cannot
      <div
        key={seat}
        role="listitem"
        className="seat"
        style={{ "--along": along } as CSSProperties}
        data-laid={!!states[seat]?.laid || undefined}
        aria-current={turn.includes(seat) || undefined}
      >
        <NamePlate seat={seat} {...states[seat]} fan={!hands} />
        {states[seat]?.laid && <div className="laid">{states[seat].laid}</div>}
      </div>
    );
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: as above
    <div role="list" className="seats" aria-label={t`Players`} ref={list}>
      {Object.entries(groups).map(([side, seats]) => (
        <div key={side} className={`seats-${side}`}>
          {seats.map(item)}
        </div>
      ))}
    </div>
  );
}

/** A seat's face, count of cards, name and score, and what it has just said or done. */
export function NamePlate({ seat, score, role, said, fan }: SeatState & { seat: number; fan?: boolean }) {
  const { game, match, badge, speech } = useTableContext();
  const occupant = match.seats[seat];
  const held = match.view.hand_sizes[seat] ?? 0;
  const spoken = speech?.(seat);
  const absence = occupant?.left ? t`Left` : occupant?.away && t`Away`;
  const kind = machineLabel(occupant);
  return (
    <div className="plate">
      <span className="plate-name">
        {seatName(match, seat)}
        {(absence || kind) && (
          <small data-always={!!absence || occupant?.program || undefined}>{absence || kind}</small>
        )}
      </span>
      <span className="plate-face">
        <Face {...occupant} seat={seat} />
        {fan && <Fan held={held} />}
        <b
          className="plate-count"
          data-spot={`seat-${seat}`}
          data-last={held === 1 || undefined}
          role="img"
          aria-label={cardCount(held)}
        >
          {held}
        </b>
        {badge?.(seat)}
      </span>
      <span className="plate-state">
        <span className="plate-score">{score ?? game.score(match.totals[seat] ?? 0)}</span>
        {role !== undefined && <span className="plate-role">{role}</span>}
      </span>
      <span className="plate-said">
        {(spoken || said) && (
          <span key={String(spoken || said)} className="bubble" data-spoken={spoken ? true : undefined}>
            {spoken || said}
          </span>
        )}
      </span>
    </div>
  );
}

const WIDEST_FAN = 7;

/** The backs of an opponent's cards. The count is the top card, so these are the rest. */
function Fan({ held }: { held: number }) {
  const under = Math.max(0, Math.min(held, WIDEST_FAN) - 1);
  return (
    <span className="plate-fan">
      {Array.from({ length: under }, (_, place) => (
        <i key={place} style={{ "--depth": under - place } as CSSProperties} />
      ))}
    </span>
  );
}
