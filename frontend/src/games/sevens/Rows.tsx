import { t } from "@lingui/core/macro";
import { Card } from "../../cards/Card";
import { rankName, suitName } from "../../cards/names";
import { RANKS, SUITS } from "../../cards/pack";

function spoken(suitCode: string, table: readonly string[]) {
  const suit = suitName(suitCode);
  const [low, ...rest] = [...RANKS].filter((rank) => table.includes(rank + suitCode)).map(rankName);
  const high = rest.at(-1);
  if (!low) return t`${suit}: not started`;
  return high ? t`${suit}: ${low} to ${high}` : t`${suit}: only the 7`;
}

/** The four suits' rows, with a place marked out for every card. `wanted` places are lit. */
export function Rows({ table, wanted }: { table: readonly string[]; wanted: readonly string[] }) {
  return (
    <section className="sevens-rows" aria-label={t`Cards on the table`}>
      {[...SUITS].map((suit) => (
        <div key={suit} role="img" aria-label={spoken(suit, table)}>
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
