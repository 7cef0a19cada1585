import "./emblem.css";
import type { CSSProperties } from "react";
import { Card } from "./Card";

/** Three cards in a fan, which picture a game. */
export function Emblem({ cards }: { cards: (string | null)[] }) {
  return (
    <span className="emblem" aria-hidden="true">
      {[-1, 0, 1].map((place) => (
        <Card
          key={place}
          card={cards[place + 1]}
          covered={place < 1}
          style={{ "--place": place } as CSSProperties}
        />
      ))}
    </span>
  );
}
