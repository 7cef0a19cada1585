import { t } from "@lingui/core/macro";
import { memo } from "react";
import { Card } from "../../cards/Card";
import { SUITS } from "../../cards/pack";
import type { SevensMatch } from "./types";
import { rowName } from "./words";

/** The four suits' rows, with a place marked out for every card. `wanted` places are lit. */
export function Rows({ view, wanted }: Pick<SevensMatch, "view"> & { wanted: readonly string[] }) {
  const { table, ranks } = view;
  return (
    <section className="sevens-rows" aria-label={t`Cards on the table`}>
      {[...SUITS].map((suit) => (
        <div key={suit} role="img" aria-label={rowName(suit, view)}>
          {[...ranks].map((rank, place) => {
            const card = rank + suit;
            const beside = [place - 1, place + 1].some((next) => table.includes(ranks.charAt(next) + suit));
            const outline = wanted.includes(card) ? "wanted" : beside || rank === "7" ? "open" : "closed";
            return (
              <Place
                key={rank}
                {...{ card, outline }}
                laid={table.includes(card)}
                newest={card === table.at(-1)}
              />
            );
          })}
        </div>
      ))}
    </section>
  );
}

const Place = memo(
  ({ card, outline, laid, newest }: { card: string; outline: string; laid: boolean; newest: boolean }) => (
    <span className="sevens-place" aria-hidden="true">
      <Card card={card} className="outline" data-state={outline} covered />
      {laid && <Card card={card} data-spot={card} data-newest={newest || undefined} />}
    </span>
  ),
);
