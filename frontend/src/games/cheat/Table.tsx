import "./cheat.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { cardOf } from "../../cards/order";
import { RANKS, rankOf } from "../../cards/pack";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { offered } from "../../table/legal";
import { Prompt } from "../../table/Prompt";
import { Shortcut } from "../../table/Shortcut";
import { TableLayout } from "../../table/TableLayout";
import { useSelection } from "../../table/useSelection";
import { ofRank } from "../../table/words";
import { toast } from "../../ui/Announcer";
import { Middle, RankChoice } from "./Middle";
import { type CheatMatch, type Claim, MOST_CARDS } from "./types";
import { bubble, question, tooMany } from "./words";

export function Table({ match, log, play, suggested }: TableProps<CheatMatch>) {
  const { view } = match;
  const hand = useHand(match, { ranks: RANKS, usual: "rank", remember: !!play });
  const selection = useSelection(match, hand);
  const [named, setNamed] = useState({ step: 0, rank: "" });
  const [{ cards }, claiming, asked] = [
    selection,
    offered(match, "claim").length > 0,
    offered(match, "call").length > 0,
  ];
  const alike = (rank: string) => cards.filter((card) => rankOf(card) === rank).length;
  // Until a rank is named it is the truest, so that a true claim needs no naming.
  const [truest = ""] = view.ranks.toSorted((a, b) => alike(b) - alike(a));
  const rank = named.step === match.step ? named.rank : cards.length || view.ranks.length === 1 ? truest : "";

  function press(key: string) {
    if (!selection.has(key) && cards.length === MOST_CARDS) toast(tooMany());
    else selection.toggle(key);
  }

  function claim() {
    hand.clearFresh();
    selection.spend(() => play?.([{ type: "claim", rank, cards } as Claim]));
  }

  const look = (key: string) => {
    const lit =
      claiming && view.ranks.length < RANKS.length && view.ranks.some((each) => each === rankOf(key));
    return {
      lit,
      selected: play && selection.has(key),
      note: lit ? t`can be claimed truly` : undefined,
      suggested: suggested?.type === "claim" && suggested.cards.includes(cardOf(key)),
    };
  };
  const mark = (type: string) => ({ "data-suggested": suggested?.type === type || undefined });
  const what = cards.length > 0 && claiming ? ofRank({ rank, count: cards.length }) : "";
  const actions = asked ? (
    <>
      <Shortcut
        key="pass"
        letter="B"
        {...mark("pass")}
        kind="primary"
        onClick={() => play?.([{ type: "pass" }])}
      >{t`Believe`}</Shortcut>
      <Shortcut
        key="call"
        letter="C"
        {...mark("call")}
        kind="primary"
        onClick={() => play?.([{ type: "call" }])}
      >{t`Cheat!`}</Shortcut>
    </>
  ) : (
    <Shortcut key="claim" letter="L" kind="primary" disabled={!what} onClick={claim}>
      {t`Claim ${what}`}
    </Shortcut>
  );
  const [title, text] = match.legal_moves.length ? question(match) : [];
  const verdict = what && (alike(rank) === cards.length ? t`That is true.` : t`That is a bluff.`);

  return (
    <TableLayout
      {...{ hand, look, actions }}
      seat={(whose) => ({ said: bubble(log, whose) })}
      turn={view.turn === null ? [] : [view.turn]}
      onPress={press}
      prompt={<Prompt title={title} text={verdict || text} live={!!verdict} />}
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
