import { t } from "@lingui/core/macro";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { signed, sum } from "../../../lib/numbers";
import type { Review } from "./queries";

/** Splits the result into the luck of the deal and the play. A gain is positive, even where the lowest score wins. */
export function LuckAndSkill({ match, review }: { match: Match; review: Review }) {
  const { highestWins, pricesOwnScore } = useGame(match.game);
  if (review.deals.every((deal) => deal.dealt === null)) return null;
  const own = sum(match.results.map(({ scores }) => scores[review.seat] ?? 0));
  const others = (sum(match.results.flatMap(({ scores }) => scores)) - own) / (match.seats.length - 1);
  const exact = [
    (pricesOwnScore ? own : own - others) * (highestWins ? 1 : -1),
    sum(review.deals.map((deal) => deal.dealt ?? 0)),
    sum(review.deals.map((deal) => deal.played ?? 0)),
  ];
  // The parts are rounded first, so that they add up as shown.
  const digits = exact.every((value) => Math.abs(value) < 10) ? 1 : 0;
  const [result = 0, dealt = 0, played = 0] = exact.map((value) => Number(value.toFixed(digits)));
  const parts = [
    { name: t`Your cards`, about: t`Against an average hand`, value: dealt },
    { name: t`Your play`, about: t`Against Medium's play`, value: played },
    { name: t`The rest`, about: t`How the other cards lay, and were played`, value: result - dealt - played },
  ];
  const largest = Math.max(1, ...parts.map(({ value }) => Math.abs(value)));
  return (
    <section className="panel stack">
      <h2>{t`The deal or the play?`}</h2>
      <table className="review-split">
        <tbody>
          {parts.map(({ name, about, value }) => (
            <tr key={name}>
              <th scope="row">
                {name} <span className="small soft">{about}</span>
              </th>
              <td className={value < 0 ? "bad" : "good"}>
                <svg viewBox="-50 0 100 16" aria-hidden="true">
                  <path d={`M0 3h${(50 * value) / largest}v10H0z`} />
                  <line y2="16" />
                </svg>
              </td>
              <td className="number">{signed(value, digits)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {pricesOwnScore ? t`Your result` : t`Your lead over the others' average`}
            </th>
            <td className="number">{signed(result, digits)}</td>
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
