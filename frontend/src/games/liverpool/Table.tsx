import "./liverpool.css";
import "./melds.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Hand } from "../../cards/Hand";
import { cardOf, sorted } from "../../cards/order";
import { SortButton } from "../../cards/SortButton";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { Seats } from "../../table/Seat";
import { seatName, waitingFor } from "../../table/seats";
import { Actions } from "./Actions";
import { contractName } from "./contracts";
import { Melds } from "./Melds";
import { ACE_LOW, cardsOf, targetOf } from "./melds";
import { Piles } from "./Piles";
import { Strip, Tray } from "./Tray";
import { type LiverpoolMatch, type LiverpoolMove, offered } from "./types";
import { useAutoPass } from "./useAutoPass";
import { keysFor, useSelection } from "./useSelection";
import { WhichWay } from "./WhichWay";
import { bubble, narrate } from "./words";

export function Table({ match, log, play: send, hands, suggested, badge }: TableProps<LiverpoolMatch>) {
  const { view, seat } = match;
  const usual = view.contract.some(({ kind }) => kind === "run") ? "suit" : "rank";
  const hand = useHand(match, { ranks: ACE_LOW, usual, remember: !!send });
  const selection = useSelection(match, hand);
  const autoPass = useAutoPass(match, send);
  const [undecided, setUndecided] = useState<{ step: number; options: LiverpoolMove[][] } | null>(null);

  async function play(moves: LiverpoolMove[]) {
    const spent = cardsOf(moves).length ? selection.keys : [];
    const type = moves[0]?.type;
    setUndecided(null);
    hand.spend(spent);
    // Discard appears where Draw was, so a double tap must not find a card already selected.
    if (type === "draw" && selection.keys.length === 1) selection.clear();
    if (type === "discard") hand.clearFresh();
    const accepted = (await send?.(moves)) ?? false;
    if (accepted) selection.drop(spent);
    return accepted;
  }

  function choose(options: LiverpoolMove[][]) {
    const [only] = options;
    if (selection.waiting || !only) return;
    if (options.length === 1) play(only);
    else setUndecided({ step: match.step, options });
  }

  const playing = offered(match, "discard").length > 0;
  const addable = cardsOf(offered(match, "add"));
  const pointedOut = keysFor(hand.keys, suggested ? cardsOf([suggested]) : []);
  const look = (key: string) => {
    const useful = addable.includes(cardOf(key));
    return {
      selected: send && selection.keys.includes(key),
      suggested: pointedOut.includes(key),
      useful,
      note: useful ? t`can be added` : undefined,
    };
  };
  const standing = (whose: number) => {
    const total = match.totals[whose] ?? 0;
    return view.down[whose] ? <span className="good">{t`Down · ${total}`}</span> : t`${total} pts`;
  };
  const own = seat !== null && (
    <p className="liverpool-own">
      {seatName(match, seat)} {badge && <span className="seat-badge">{badge(seat)}</span>}
      <b>{standing(seat)}</b>
    </p>
  );
  const lastSaid = log.map((entry) => narrate(entry, match)).findLast(Boolean);

  return (
    <div className="liverpool" data-crowded={hand.keys.length > 20 || undefined}>
      <Seats
        {...{ match, hands, badge }}
        turn={match.to_act.length ? view.turn : undefined}
        standing={standing}
        bubble={(whose) => bubble(match, log, whose)}
        sort={(cards) => sorted(cards, "rank", ACE_LOW)}
      />
      <p className="liverpool-contract">
        <span className="soft">{t`Contract`}</span> {contractName(match.deal)}
      </p>
      <div className="liverpool-middle">
        <div>
          <Piles match={match} play={send && play} suggested={suggested} />
          <Melds
            match={match}
            lit={selection.options.map(targetOf)}
            suggested={suggested ? targetOf([suggested]) : undefined}
            onAdd={
              playing && send
                ? (meld) => choose(selection.options.filter((moves) => targetOf(moves) === meld))
                : undefined
            }
          />
        </div>
      </div>
      {send ? (
        <Tray {...{ match, selection, autoPass }} />
      ) : (
        <Strip text={lastSaid ?? waitingFor(match)}>{own}</Strip>
      )}
      {view.hand && <Hand hand={hand} label={t`Your hand`} look={look} onPress={send && selection.toggle} />}
      {send && (
        <div className="liverpool-bar">
          {own}
          <SortButton hand={hand} />
          <Actions {...{ match, selection, play, choose, suggested }} passing={autoPass.on} />
        </div>
      )}
      {undecided?.step === match.step && (
        <WhichWay
          match={match}
          options={undecided.options}
          onChoose={play}
          onClose={() => setUndecided(null)}
        />
      )}
    </div>
  );
}
