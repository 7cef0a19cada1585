import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { Card } from "../../cards/Card";
import { JOKER, keyed } from "../../cards/pack";
import { seatName } from "../../table/seats";
import { standsFor } from "./melds";
import type { LiverpoolMatch, Meld } from "./types";
import { meldName } from "./words";

// A longer set is easier to read as a number than to count.
const LONGEST_COUNTED = 4;

/** A meld's cards, which close up when there is little room. */
export function MeldCards({ meld }: { meld: Meld }) {
  const ranks = standsFor(meld);
  const isSet = meld.kind === "set";
  // The last card always shows whole, so in a set it must be a natural one.
  const cards = isSet
    ? [...meld.cards].sort((a, b) => Number(b === JOKER) - Number(a === JOKER))
    : meld.cards;
  return (
    <span className="meld-cards" data-kind={meld.kind} role="img" aria-label={meldName(meld)}>
      {keyed(cards).map(({ card, key }, place) => (
        <span key={key}>
          <Card card={card} standsFor={ranks?.[place]} data-card={card} aria-hidden />
        </span>
      ))}
      {isSet && cards.length > LONGEST_COUNTED && <b>{cards.length}</b>}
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
      data-bare={!melds.length || undefined}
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
  return (
    <span className="meld-outline" style={{ "--size": size } as CSSProperties}>
      {kind === "run" ? t`Run of ${size}` : t`Set of ${size}`}
    </span>
  );
}
