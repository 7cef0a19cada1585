import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { Card } from "../../cards/Card";
import { keyed } from "../../cards/pack";
import { seatName } from "../../table/seats";
import { standsFor } from "./melds";
import type { LiverpoolMatch, Meld } from "./types";
import { meldName } from "./words";

/** A meld's cards, which close up when there is little room. */
export function MeldCards({ meld }: { meld: Meld }) {
  const ranks = standsFor(meld);
  return (
    <span className="meld-cards" data-kind={meld.kind} role="img" aria-label={meldName(meld)}>
      {keyed(meld.cards).map(({ card, key }, place) => (
        <span key={key}>
          <Card card={card} standsFor={ranks?.[place]} data-card={card} aria-hidden />
        </span>
      ))}
    </span>
  );
}

interface Props {
  match: LiverpoolMatch;
  /** The melds that would take the selected cards. */
  lit: (number | undefined)[];
  suggested: number | undefined;
  onAdd: ((meld: number) => void) | undefined;
}

/** Everyone's melds, by owner, ending with the viewer's own or an outline of the contract that they need. */
export function Melds({ match, lit, suggested, onAdd }: Props) {
  const { melds, down, contract } = match.view;
  const last = match.seat ?? -1;
  const owners = down
    .map((_, place) => (last + 1 + place) % down.length)
    .filter((seat) => down[seat] || seat === match.seat);
  return (
    <section
      className="melds"
      aria-label={t`Melds`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a crowded table
      tabIndex={0}
      style={{ "--owners": owners.length } as CSSProperties}
    >
      {owners.map((owner) => {
        const name = seatName(match, owner);
        return (
          <div key={owner} className="melds-of">
            <bdi>{down[owner] ? name : t`Your contract`}</bdi>
            <div>
              {melds.map((meld, index) => {
                if (meld.owner !== owner) return null;
                const description = meldName(meld);
                const marks = {
                  className: "meld",
                  "data-spot": `meld-${index}`,
                  "data-lit": lit.includes(index) || index === suggested || undefined,
                };
                return onAdd && lit.includes(index) ? (
                  <button
                    key={index}
                    type="button"
                    {...marks}
                    aria-label={t`Add to ${description} (${name})`}
                    onClick={() => onAdd(index)}
                  >
                    <MeldCards meld={meld} />
                  </button>
                ) : (
                  <span key={index} {...marks}>
                    <MeldCards meld={meld} />
                  </span>
                );
              })}
              {!down[owner] &&
                contract.map((need, index) => <Outline key={index} kind={need.kind} size={need.size} />)}
            </div>
          </div>
        );
      })}
    </section>
  );
}

function Outline({ kind, size }: { kind: Meld["kind"]; size: number }) {
  const example =
    kind === "run" ? [..."345678"].map((rank) => `${rank}H`) : [..."SHCDS"].map((suit) => `9${suit}`);
  return (
    <span className="meld outline" aria-hidden="true">
      <MeldCards meld={{ kind, cards: example.slice(0, size) }} />
    </span>
  );
}
