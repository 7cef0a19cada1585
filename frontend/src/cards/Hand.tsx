import "./hand.css";
import { t } from "@lingui/core/macro";
import { type CSSProperties, type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { announce } from "../ui/Announcer";
import { Card } from "./Card";
import { fan } from "./fan";
import { cardName } from "./names";
import { cardOf, moveTo } from "./order";
import { type Drag, useDrag } from "./useDrag";
import { useFocusKeeper } from "./useFocusKeeper";
import type { HandOrder } from "./useHand";
import { useScrollCue } from "./useScrollCue";

const [ROOMY, CROWDED] = [14, 20];

export interface CardLook {
  /** The card can be played, and has a brass edge. */
  lit?: boolean;
  dim?: boolean;
  /** The card can transfer an attack, and is marked with an arrow. */
  passesOn?: boolean;
  /** Leave it undefined in a game where one tap plays a card. */
  selected?: boolean;
  /** A hint or a review points to this card. */
  suggested?: boolean;
  /** A screen reader says this after the card's name. */
  note?: string;
}

interface Props {
  hand: HandOrder;
  label: string;
  /** Where one tap plays a card, each is given a thumb's width while there is room. */
  roomy?: boolean;
  look?: (key: string) => CardLook;
  onPress?: (key: string) => void;
}

/** A fan of cards. CSS sets `--card-width`, and `--least-step`: how much of each card must show. */
export function Hand({ hand, label, roomy, look, onPress }: Props) {
  const { keys } = hand;
  const [gauge, room] = useHandSize();
  const { rows, step, places } = fan(keys.length, room);
  const focus = useFocusKeeper(keys);
  useScrollCue(focus.within);
  const size = keys.length > CROWDED ? "crowded" : roomy && keys.length <= ROOMY ? "roomy" : undefined;

  const placeUnder = ({ key, x, y }: Drag) => {
    const from = places[keys.indexOf(key)] ?? { x: 0, row: 0 };
    const away = places.map((to) =>
      Math.hypot(to.x - from.x - x, 3 * ((to.row - from.row) * room.rowStep - y)),
    );
    return away.indexOf(Math.min(...away));
  };
  const { drag, start, ended } = useDrag((drop) => {
    const place = placeUnder(drop);
    if (keys.includes(drop.key) && keys[place] !== drop.key) hand.move(drop.key, place);
  });
  const laidOut = drag && keys.includes(drag.key) ? moveTo(keys, drag.key, placeUnder(drag)) : keys;

  function onKeyDown(event: KeyboardEvent, key: string, place: number) {
    // The focus moves on when a card is played, so a key held down would play its neighbour too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const count = keys.length;
    const perRow = Math.ceil(count / rows);
    const by = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -perRow,
      ArrowDown: perRow,
      Home: -count,
      End: count,
    }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = Math.min(count - 1, Math.max(0, place + by));
    if (!event.shiftKey) return focus.on(to);
    hand.move(key, to);
    const position = to + 1;
    announce(t`Moved to place ${position} of ${count}.`);
  }

  return (
    <fieldset
      className="hand"
      aria-label={label}
      ref={focus.within}
      data-scrolls={rows > 3 || undefined}
      data-size={size}
    >
      <div className="hand-fan" style={{ "--rows": rows, "--step": `${step}px` } as CSSProperties}>
        <div className="hand-gauge" ref={gauge}>
          <i />
          <i />
        </div>
        {room.width > 0 &&
          keys.map((key, place) => {
            const card = cardOf(key);
            const { lit, dim, passesOn, selected, suggested, note } = look?.(key) ?? {};
            const fresh = hand.fresh.includes(key);
            const dragged = drag?.key === key ? drag : null;
            const { x = 0, row = 0 } = places[dragged ? place : laidOut.indexOf(key)] ?? {};
            return (
              <button
                key={key}
                type="button"
                className="hand-card"
                style={
                  {
                    translate: `${x + (dragged?.x ?? 0)}px ${row * room.rowStep + (dragged?.y ?? 0)}px`,
                    zIndex: dragged ? keys.length : laidOut.indexOf(key),
                    // A single row curves by each card's distance from the middle, from −1 to 1.
                    "--lean": rows > 1 ? 0 : (2 * x + room.cardWidth) / room.width - 1,
                  } as CSSProperties
                }
                aria-label={[cardName(card), fresh && t`new`, note, suggested && t`suggested`]
                  .filter(Boolean)
                  .join(", ")}
                aria-pressed={selected}
                data-card={card}
                data-lit={lit || undefined}
                data-dim={dim || undefined}
                data-passes-on={passesOn || undefined}
                data-fresh={fresh || undefined}
                data-suggested={suggested || undefined}
                data-dragged={dragged ? true : undefined}
                onFocus={() => focus.note(key, place)}
                onKeyDown={(event) => onKeyDown(event, key, place)}
                onPointerDown={(event) => start(key, event)}
                onClick={(event) => !(event.detail && ended()) && onPress?.(key)}
              >
                <Card card={card} covered={!dragged && laidOut.at(-1) !== key} aria-hidden />
              </button>
            );
          })}
      </div>
    </fieldset>
  );
}

/** Reads the sizes that CSS has chosen, by watching an empty element of each. */
function useHandSize() {
  const gauge = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, cardWidth: 0, leastStep: 1, rowStep: 0 });
  useLayoutEffect(() => {
    const whole = gauge.current as HTMLElement;
    const [card, step] = [...whole.children] as [HTMLElement, HTMLElement];
    const measure = () =>
      setRoom({
        width: whole.offsetWidth,
        cardWidth: card.offsetWidth,
        leastStep: step.offsetWidth || 1,
        rowStep: step.offsetHeight,
      });
    const observer = new ResizeObserver(measure);
    for (const element of [whole, card, step]) observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [gauge, room] as const;
}
