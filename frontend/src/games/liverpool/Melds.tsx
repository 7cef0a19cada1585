import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { JOKER } from "../../cards/pack";
import { Spread } from "../../cards/Spread";
import { seatName } from "../../table/seats";
import { standsFor } from "./melds";
import type { LayDown, LiverpoolMatch, Meld } from "./types";
import { meldName } from "./words";

export function MeldCards({ meld }: { meld: Meld }) {
  const isSet = meld.kind === "set";
  // The last card always shows whole, so in a set it must be a natural one.
  const cards = isSet ? meld.cards.toSorted((a, b) => Number(b === JOKER) - Number(a === JOKER)) : meld.cards;
  return <Spread cards={cards} standsFor={standsFor(meld)} label={meldName(meld)} counted={isSet} />;
}

interface Props {
  match: LiverpoolMatch;
  owner: number;
  /** The melds that would take the selected cards. */
  lit: (number | undefined)[];
  suggested: number | undefined;
  onAdd: ((meld: number) => void) | undefined;
}

export function Melds({ match, owner, lit, suggested, onAdd }: Props) {
  const name = seatName(match, owner);
  return match.view.melds.map((meld, index) => {
    if (meld.owner !== owner) return null;
    const description = meldName(meld);
    const marks = {
      className: "meld",
      "data-spot": `meld-${index}`,
      "data-lit": lit.includes(index) || undefined,
      "data-suggested": index === suggested || undefined,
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
  });
}

/** Outlines each meld that the contract needs, or shows the selected cards as they would be laid down. */
export function Contract({ match, layDown }: { match: LiverpoolMatch; layDown: LayDown | undefined }) {
  if (layDown)
    return layDown.melds.map((meld, index) => (
      <span key={index} className="meld" data-preview>
        <MeldCards meld={meld} />
      </span>
    ));
  return match.view.contract.map(({ kind, size }, index) => (
    <span key={index} className="meld-outline" style={{ "--size": size } as CSSProperties}>
      {kind === "run" ? t`Run of ${size}` : t`Set of ${size}`}
    </span>
  ));
}
