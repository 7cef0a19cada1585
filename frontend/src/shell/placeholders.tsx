import "./placeholders.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Card } from "../cards/Card";

function Fan({ cards }: { cards: (string | null)[] }) {
  return (
    <div className="state-fan" aria-hidden="true">
      <Card card={cards[0]} />
      <Card card={cards[1]} />
      <Card card={cards[2]} />
    </div>
  );
}

export function Loading({ label }: { label?: string }) {
  return (
    <div className="state loading" role="status">
      <Fan cards={[]} />
      <p className="soft">{label ?? t`Shuffling…`}</p>
    </div>
  );
}

interface EmptyProps {
  title: string;
  cards?: (string | null)[];
  /** A sentence, and usually a button that leads on. */
  children?: ReactNode;
}

export function Empty({ title, cards = [], children }: EmptyProps) {
  return (
    <div className="state">
      <Fan cards={cards} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
