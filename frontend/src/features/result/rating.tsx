import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { matchPath } from "../../api/matches";
import { asProblem, unwrap } from "../../api/problem";
import { withBackoff } from "../../api/queries";
import type { Match, Schemas } from "../../api/types";
import { signed } from "../../lib/numbers";
import { Icon } from "../../ui/Icon";
import { Row, Rows } from "../../ui/Rows";
import type { Figure } from "./ResultCard";

const AWAITING_MS = 700;

type Change = Schemas["RatingChange"];

/** Returns what the match did to the player's rating. It is undefined while awaited, and null if there is none. */
export function useRatingChange(match: Match) {
  const { data, error } = useQuery({
    queryKey: ["rating change", match.id],
    queryFn: async () => (await unwrap(api.GET("/api/v1/matches/{id}/rating", matchPath(match)))) || null,
    enabled: match.rated,
    refetchInterval: ({ state }) => withBackoff(!state.data && !isFinal(state.error) && AWAITING_MS, state),
  });
  return data ?? (!match.rated || isFinal(error) ? null : undefined);
}

const isFinal = (error: unknown) => !!error && !asProblem(error).transient;

export function ratingFigure(change?: Change): Figure {
  const gain = change && change.rating - change.before;
  return {
    label: (
      <>
        {t`Rating`} {gain !== undefined && <b className={gain < 0 ? "bad" : "good"}>{signed(gain)}</b>}
      </>
    ),
    value: change?.rating,
  };
}

/** Leads to the rating's curve, and says if the new rating is unsure. */
export function RatingRow({ match, change }: { match: Match; change?: Change }) {
  const margin = change?.margin ?? 0;
  return (
    <Rows label={t`Rating`}>
      <Row
        href={`/progress?game=${match.game}`}
        picture={<Icon name="progress" />}
        title={t`Your rating over time`}
        text={
          change && change.weight < 1
            ? t`A new or frequent rival counts for less`
            : change?.provisional
              ? t`Provisional: it may be off by ${margin}`
              : t`See it beside the computer's levels`
        }
      />
    </Rows>
  );
}
