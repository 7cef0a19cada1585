import { canMake } from "../../table/kit/legal";
import "./cheat.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { RANKS, rankOf } from "../../cards/pack";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { MoveButton } from "../../table/kit/MoveButton";
import { Prompt } from "../../table/kit/Prompt";
import { TableLayout } from "../../table/kit/TableLayout";
import { useSelection } from "../../table/kit/useSelection";
import { ofRank } from "../../table/words";
import { toast } from "../../ui/Announcer";
import { Middle, RankChoice } from "./Middle";
import { type CheatMatch, type Claim, MOST_CARDS } from "./types";
import { bubble, tooMany } from "./words";

export function Table({ match, log, play, suggested, live }: TableProps<CheatMatch>) {
  const { view } = match;
  const hand = useHand(match, { ranks: RANKS, defaultSort: "rank", remember: !!live });
  const selection = useSelection(hand);
  const [named, setNamed] = useState({ step: 0, rank: "" });
  const { cards } = selection;
  const claiming = canMake(match, "claim");
  const asked = canMake(match, "call");
  const alike = (rank: string) => cards.filter((card) => rankOf(card) === rank).length;
  // Until the player names a rank, it is the hint's if they chose the hint's cards, or else the one they chose most of.
  const hinted =
    suggested?.type === "claim" && cards.every((card) => suggested.cards.includes(card)) && suggested.rank;
  const [truest = ""] = view.ranks.toSorted((a, b) => alike(b) - alike(a));
  const likely = cards.length || view.ranks.length === 1 ? hinted || truest : "";
  const rank = named.step === match.step ? named.rank : likely;

  function press(key: string) {
    if (!selection.has(key) && cards.length === MOST_CARDS) toast(tooMany());
    else selection.toggle(key);
  }

  const look = (key: string) => {
    const lit =
      claiming && view.ranks.length < RANKS.length && view.ranks.some((each) => each === rankOf(key));
    return {
      lit,
      selected: play && selection.has(key),
      note: lit ? t`can be claimed truly` : undefined,
    };
  };
  const what = cards.length > 0 && claiming ? ofRank({ rank, count: cards.length }) : "";
  const actions = asked ? (
    <>
      <MoveButton letter="B" kind="primary" move={legalMoves(match, "pass")[0]}>{t`Believe`}</MoveButton>
      <MoveButton letter="C" kind="primary" move={legalMoves(match, "call")[0]}>{t`Cheat!`}</MoveButton>
    </>
  ) : (
    <MoveButton
      letter="L"
      kind="primary"
      move={!!what && ({ type: "claim", rank, cards } as Claim)}
      onPlay={selection.play}
    >
      {t`Claim ${what}`}
    </MoveButton>
  );
  const verdict = what && (alike(rank) === cards.length ? t`That is true.` : t`That is a bluff.`);

  return (
    <TableLayout
      {...{ hand, look, actions }}
      seat={(whose) => ({ said: bubble(log, whose) })}
      turn={view.turn === null ? [] : [view.turn]}
      onPress={press}
      prompt={<Prompt feedback={verdict} />}
    >
      <Middle match={match} log={log} brief={claiming} />
      {claiming && view.ranks.length > 1 && (
        <RankChoice
          {...{ view, rank }}
          suggested={suggested?.type === "claim" ? suggested.rank : undefined}
          onChange={(rank) => setNamed({ step: match.step, rank })}
        />
      )}
    </TableLayout>
  );
}
