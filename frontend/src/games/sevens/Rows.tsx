import { t } from "@lingui/core/macro";
import { Card } from "../../cards/Card";
import { RANKS, SUITS } from "../../cards/pack";
import { rowName } from "./words";

/** The four suits' rows, with a place marked out for every card. `wanted` places are lit. */
export function Rows({ table, wanted }: { table: readonly string[]; wanted: readonly string[] }) {
  return (
    <section className="sevens-rows" aria-label={t`Cards on the table`}>
      {[...SUITS].map((suit) => (
        <div key={suit} role="img" aria-label={rowName(suit, table)}>
          {[...RANKS].map((rank, place) => {
            const card = rank + suit;
            const beside = [place - 1, place + 1].some((next) => table.includes(RANKS.charAt(next) + suit));
            return (
              <span key={rank} className="sevens-place" aria-hidden="true">
                <Card
                  card={card}
                  className="outline"
                  data-open={beside || rank === "7" || undefined}
                  data-wanted={wanted.includes(card) || undefined}
                />
                {table.includes(card) && (
                  <Card card={card} data-spot={card} data-newest={card === table.at(-1) || undefined} />
                )}
              </span>
            );
          })}
        </div>
      ))}
    </section>
  );
}
