import { Component, createRef, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Entry, Match } from "../../api/types";
import { Card, Chip } from "../../cards/Card";
import { flightTime } from "../feedback/pace";

/** CSS selectors within the table. The first that matches is used. */
export type Spot = string[];

export const spot = (name: string): Spot => [`[data-spot="${name}"]`];
export const atSeat = (seat: number) => spot(`seat-${seat}`);

/** Finds a card in the viewer's hand. Of two copies, it prefers the one that is selected or new. */
export const inHand = (card: string): Spot =>
  ['[aria-pressed="true"]', "[data-fresh]", ""].map((mark) => `.hand-card[data-card="${card}"]${mark} .card`);

export interface Flight {
  /** A card, "chip", or null for a card face down. */
  what: string | null;
  from: Spot;
  to: Spot;
  /** Whether `to` is the card itself, which then stays hidden until it lands. */
  becomes?: boolean;
}

const MOST_FLOWN = 6;

/** Flies cards away from a seat. If `to` is a function, each card lands on itself in its new place. */
export const fromSeat = (
  seat: number,
  cards: readonly (string | null)[],
  to: Spot | ((card: string) => Spot),
) =>
  cards.map((what): Flight => {
    const becomes = typeof to === "function";
    return {
      what,
      from: [...(what ? inHand(what) : []), ...atSeat(seat)],
      to: becomes ? to(what ?? "") : to,
      becomes,
    };
  });

/** Flies cards to a seat. Those that the viewer gets land in their hand. */
export const toSeat = (
  seat: number,
  cards: readonly (string | null)[],
  from: Spot | ((card: string) => Spot),
  { seat: viewer }: Match,
) =>
  cards.slice(0, seat === viewer ? 2 * MOST_FLOWN : MOST_FLOWN).map((what): Flight => {
    const becomes = seat === viewer && !!what;
    return {
      what,
      from: typeof from === "function" ? from(what ?? "") : from,
      to: becomes ? inHand(what) : atSeat(seat),
      becomes,
    };
  });

export const faceDown = (count: number) => Array<null>(Math.max(0, count)).fill(null);

/** Finds a card that lies face up in the middle of the table. */
export const onTable = (card: string): Spot => [`.table-middle [data-card="${card}"]`, ".table-middle"];

interface ActiveFlight extends Flight {
  id: number;
  start: DOMRect;
  target: Element;
  delay: number;
}

interface Props {
  match: Match;
  log: Entry[];
  flights(before: Match, after: Match, entries: Entry[]): Flight[];
  children: ReactNode;
}

type Departure = Flight & { start: DOMRect | undefined };

/** Animates cards and chips between two views. It is a class because no hook can measure the page before it changes. */
export class Flights extends Component<Props, { airborne: ActiveFlight[] }, Departure[]> {
  state = { airborne: [] as ActiveFlight[] };
  private table = createRef<HTMLDivElement>();
  private count = 0;

  private find = (where: Spot) =>
    where.map((selector) => this.table.current?.querySelector(selector)).find(Boolean);

  getSnapshotBeforeUpdate({ match: before }: Props) {
    const { match, log, flights } = this.props;
    const entries = match.seq - before.seq;
    // Only a step of a few entries is animated. A jump or a new deal is not.
    if (match === before || match.deal !== before.deal || entries < 0 || entries > 6 || !flightTime())
      return [];
    return flights(
      before,
      match,
      log.filter(({ seq }) => seq > before.seq),
    ).map((flight) => ({
      ...flight,
      start: this.find(flight.from)?.getBoundingClientRect(),
    }));
  }

  componentDidUpdate({ match: before }: Props, _state: unknown, departures: Departure[]) {
    if (this.props.match.deal === before.deal + 1) this.deal();
    const stagger = Math.min(70, flightTime() / departures.length);
    const airborne = departures.flatMap(({ start, ...flight }, place) => {
      const target = this.find(flight.to);
      return start && target ? [{ ...flight, start, target, id: this.count++, delay: place * stagger }] : [];
    });
    if (airborne.length) this.setState((state) => ({ airborne: [...state.airborne, ...airborne] }));
  }

  private deal() {
    const duration = flightTime();
    this.table.current?.querySelectorAll(".hand-card .card").forEach((card, place) => {
      const dealt = { transform: "translateY(-35cqh) scale(0.5)", opacity: 0, offset: 0 };
      card.animate([dealt], {
        duration,
        delay: (place * duration) / 10,
        easing: "ease-out",
        fill: "backwards",
      });
    });
  }

  private land = (flying: ActiveFlight) =>
    this.setState(({ airborne }) => ({ airborne: airborne.filter((old) => old !== flying) }));

  render() {
    return (
      <div className="felt" ref={this.table}>
        {this.props.children}
        {this.state.airborne.map((flying) => (
          <Flying key={flying.id} flying={flying} onLanded={this.land} />
        ))}
      </div>
    );
  }
}

function Flying({ flying, onLanded }: { flying: ActiveFlight; onLanded: (flying: ActiveFlight) => void }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { start, target, delay, becomes, what } = flying;
    const element = ref.current as HTMLElement;
    const duration = flightTime();
    const origin = (element.parentElement as HTMLElement).getBoundingClientRect();
    const over = ({ x, y, width, height }: DOMRect) => ({
      translate: `calc(${x - origin.x + width / 2}px - 50%) calc(${y - origin.y + height / 2}px - 50%)`,
      scale: what === "chip" ? 1 : Math.min(height, width * 1.8) / element.offsetHeight,
    });
    const flight = element.animate([over(start), over(target.getBoundingClientRect())], {
      duration,
      delay,
      easing: "cubic-bezier(0.3, 0, 0.2, 1)",
      fill: "both",
    });
    const hidden = becomes ? target.animate({ opacity: [0, 0] }, duration + delay) : null;
    flight.onfinish = () => onLanded(flying);
    return () => {
      flight.cancel();
      hidden?.cancel();
    };
  }, [flying, onLanded]);
  return (
    <div className="flying" ref={ref} aria-hidden="true">
      {flying.what === "chip" ? <Chip /> : <Card card={flying.what} />}
    </div>
  );
}
