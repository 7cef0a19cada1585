import "./sevens.css";
import { plural, t } from "@lingui/core/macro";
import { Chip } from "../../cards/Card";
import { Hand } from "../../cards/Hand";
import { cardOf, sorted } from "../../cards/order";
import { RANKS } from "../../cards/pack";
import { SortButton } from "../../cards/SortButton";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { Seats } from "../../table/Seat";
import { waitingFor } from "../../table/seats";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Rows } from "./Rows";
import { fittingCards, type SevensMatch } from "./types";
import { chips, doesNotFit, mustOpen } from "./words";

export function Table({ match, play, hands, suggested, badge }: TableProps<SevensMatch>) {
  const { view, seat } = match;
  const hand = useHand(match, { ranks: RANKS, usual: "suit", remember: !!play });
  const fitting = fittingCards(match);
  const myTurn = match.legal_moves.length > 0;
  const count = fitting.length;
  const { pot } = view;

  function press(key: string) {
    const card = cardOf(key);
    if (!myTurn) return;
    if (!fitting.includes(card)) return toast(view.table.length ? doesNotFit(card) : mustOpen());
    hand.spend([key]);
    play?.([{ type: "play", card }]);
  }

  const look = (key: string) => {
    const lit = fitting.includes(cardOf(key));
    return {
      lit,
      dim: myTurn && !lit,
      note: lit ? t`fits` : undefined,
      suggested: suggested?.type === "play" && suggested.card === cardOf(key),
    };
  };
  const stack = (whose: number) => (
    <span role="img" aria-label={chips(view.stacks[whose] ?? 0)}>
      <Chip data-spot={`stack-${whose}`} /> {view.stacks[whose]}
    </span>
  );
  const knocked = (whose: number) => view.knocked[whose] && t`Knock −1`;

  return (
    <div className="sevens">
      <Seats
        {...{ match, hands, badge }}
        turn={match.to_act[0]}
        standing={stack}
        bubble={knocked}
        sort={(cards) => sorted(cards, "suit", RANKS)}
      />
      <div className="sevens-middle">
        <p className="sevens-pot">
          <Chip data-spot="pot" /> {t`Pot ${pot}`}
        </p>
        <Rows table={view.table} wanted={fitting} />
      </div>
      <div className="sevens-bar" data-my-turn={myTurn || undefined}>
        <div className="sevens-own">
          {seat !== null && stack(seat)}
          {seat !== null && badge && <span className="seat-badge">{badge(seat)}</span>}
        </div>
        {myTurn && !count && play ? (
          <Button kind="primary" autoFocus onClick={() => play([{ type: "knock" }])}>
            {t`Knock`} <span className="small">· {t`nothing fits`}</span>
          </Button>
        ) : myTurn ? (
          <p>
            <b>{t`Your turn`}</b> ·{" "}
            {count ? plural(count, { one: "# card fits", other: "# cards fit" }) : t`nothing fits`}
          </p>
        ) : (
          <p>{waitingFor(match)}</p>
        )}
        {play && <SortButton hand={hand} />}
      </div>
      {view.hand && <Hand hand={hand} label={t`Your hand`} look={look} onPress={play && press} />}
    </div>
  );
}
