import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Schemas } from "../../api/types";
import { gameNamed } from "../../games/registry";

/** Lists a player's or a program's ratings. Each game leads to its ladder. */
export function RatingTable({ ratings, query = "" }: { ratings: Schemas["PlayerRating"][]; query?: string }) {
  if (!ratings.length) return <p className="soft">{t`No rated match yet.`}</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t`Game`}</th>
          <th scope="col" className="number">{t`Rating`}</th>
          <th scope="col" className="number">{t`Matches`}</th>
        </tr>
      </thead>
      <tbody>
        {ratings.map(({ game, rating, margin, matches, provisional, by_token }) => (
          <tr key={game}>
            <th scope="row">
              <Link href={`/ladders/${game}${query}`}>{gameNamed(game)?.title() ?? game}</Link>
              <p className="small soft">
                {[provisional && t`Provisional`, by_token && t`By token`].filter(Boolean).join(" · ")}
              </p>
            </th>
            <td className="number">
              <b>{rating}</b> <span className="small soft">±&nbsp;{margin}</span>
            </td>
            <td className="number">{matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
