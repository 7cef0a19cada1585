import { plural, t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { Card } from "../../cards/Card";
import { cardName } from "../../cards/names";
import { type LiverpoolMatch, type LiverpoolMove, offered, type Play } from "./types";

interface Props {
  match: LiverpoolMatch;
  play: Play | undefined;
  suggested: LiverpoolMove | null | undefined;
}

/** The stock and the discard pile. Each is a button while it can be drawn from. */
export function Piles({ match, play, suggested }: Props) {
  const { stock_size: left, discard } = match.view;
  // The last top card stays beneath, so that the pile is not bare while a new one is on its way.
  const [seen, setSeen] = useState({ discard, beneath: null as string | null });
  if (seen.discard !== discard) setSeen({ discard, beneath: seen.discard });
  const top = discard ? cardName(discard) : t`empty`;

  const pointedOut = suggested?.type === "draw" ? suggested.from : suggested?.type === "buy" && "discard";

  function pile(from: "stock" | "discard", caption: string, label: string, card: ReactNode) {
    const draw = offered(match, "draw").find((move) => move.from === from);
    const marks = {
      className: "pile",
      "aria-label": label,
      "data-lit": !!draw || (from === "discard" && offered(match, "buy").length > 0) || undefined,
      "data-suggested": pointedOut === from || undefined,
    };
    const inside = (
      <>
        <span className={`pile-${from}`}>{card}</span>
        {caption}
      </>
    );
    return draw && play ? (
      <button type="button" {...marks} onClick={() => play([draw])}>
        {inside}
      </button>
    ) : (
      <div role="img" {...marks}>
        {inside}
      </div>
    );
  }

  return (
    <div className="piles">
      {pile(
        "stock",
        t`Stock`,
        plural(left, { one: "Stock, # card", other: "Stock, # cards" }),
        <Card data-spot="stock">{left}</Card>,
      )}
      {pile(
        "discard",
        t`Discards`,
        t`Discards, ${top}`,
        discard && (
          <>
            {seen.beneath && <Card card={seen.beneath} aria-hidden />}
            <Card key={discard} card={discard} data-spot="discard" aria-hidden />
          </>
        ),
      )}
    </div>
  );
}
