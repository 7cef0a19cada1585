import { t } from "@lingui/core/macro";
import { useId } from "react";
import { Card } from "../../cards/Card";
import { cardNames, rankName } from "../../cards/names";
import { rankLabel, rankOf } from "../../cards/pack";
import { Pile } from "../../table/kit/Pile";
import { ofRank } from "../../table/words";
import type { CheatEntry, CheatMatch } from "./types";
import { held, lastClaim, pileName, verdictOf } from "./words";

/** The pile, and beside it the last claim's cards: face down, or turned over by a challenge. */
export function Middle({ match, log, brief }: { match: CheatMatch; log: CheatEntry[]; brief: boolean }) {
  const { view } = match;
  const { claim, since } = lastClaim(log);
  const turned = since.find(({ kind }) => kind === "challenge")?.cards;
  const verdict = verdictOf(match, log);
  // A replay knows every seat's cards. In a live match, only the claimer is sent them.
  const known = turned ?? (view.claim && claim?.cards);
  const faces = known ?? Array<null>(view.claim?.count ?? 0).fill(null);
  const beneath = view.pile_size - (view.claim?.count ?? 0);
  return (
    <div className="cheat-middle" data-brief={brief || undefined}>
      <div className="piles">
        {(beneath > 0 || !brief) && (
          <Pile spot="pile" label={pileName(view)} top={beneath > 0 ? null : undefined} count={beneath} />
        )}
        {claim && faces.length > 0 && (
          <span
            className="cheat-claim"
            data-spot="claim"
            data-turned={!!turned || undefined}
            role="img"
            aria-label={known ? cardNames(known) : ofRank(claim)}
          >
            {faces.map((card, place) => (
              <Card
                key={`${card}${turned ? "up" : place}`}
                card={card}
                data-card={card}
                data-false={(card && rankOf(card) !== claim.rank) || undefined}
                aria-hidden
              />
            ))}
          </span>
        )}
      </div>
      <p>{verdict}</p>
    </div>
  );
}

interface Props {
  view: CheatMatch["view"];
  rank: string;
  suggested: string | undefined;
  onChange: (rank: string) => void;
}

/** The ranks that may be named, each with how many of it the player holds. */
export function RankChoice({ view, rank: chosen, suggested, onChange }: Props) {
  const name = useId();
  return (
    <fieldset className="cheat-ranks" aria-label={t`Rank to claim`}>
      {view.ranks.map((rank) => {
        const [spoken, count] = [rankName(rank), held(view, rank)];
        return (
          <label key={rank} data-suggested={rank === suggested || undefined}>
            <input
              type="radio"
              className="overlay-input"
              name={name}
              aria-label={t`${spoken}, you hold ${count}`}
              checked={rank === chosen}
              onChange={() => onChange(rank)}
              onClick={() => onChange(rank)}
            />
            <b translate="no">{rankLabel(rank)}</b>
            <small aria-hidden="true">{"•".repeat(count)}</small>
          </label>
        );
      })}
    </fieldset>
  );
}
