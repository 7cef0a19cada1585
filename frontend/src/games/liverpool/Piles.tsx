import { plural, t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import { canMake, legalMoves } from "../../table/kit/legal";
import { Pile } from "../../table/kit/Pile";
import type { LiverpoolMatch, LiverpoolMove, Play } from "./types";

interface Props {
  match: LiverpoolMatch;
  play: Play | undefined;
  suggested: LiverpoolMove | null | undefined;
}

/** The stock and the discard pile. Each is a button while it can be drawn from. */
export function Piles({ match, play, suggested }: Props) {
  const { stock_size: left, discard } = match.view;
  const top = discard ? cardName(discard) : t`empty`;
  const pointedOut = suggested?.type === "draw" ? suggested.from : suggested?.type === "buy" && "discard";
  const pile = (from: "stock" | "discard") => {
    const draw = legalMoves(match, "draw").find((move) => move.from === from);
    return { spot: from, suggested: pointedOut === from, onPress: draw && play && (() => play([draw])) };
  };
  return (
    <div className="piles">
      <Pile
        {...pile("stock")}
        caption={t`Stock`}
        label={plural(left, { one: "Stock, # card", other: "Stock, # cards" })}
        top={null}
        count={left}
      />
      <Pile
        {...pile("discard")}
        caption={t`Discards`}
        label={t`Discards, ${top}`}
        top={discard ?? undefined}
        lit={canMake(match, "buy")}
      />
    </div>
  );
}
