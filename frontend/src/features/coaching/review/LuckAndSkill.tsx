import { t } from "@lingui/core/macro";
import type { Match } from "../../../api/types";
import { signed } from "../notes";
import type { Review } from "./queries";

const sum = (values: (number | null | undefined)[]) =>
  Math.round(values.reduce<number>((total, value) => total + (value ?? 0), 0));

/** Splits the result into the luck of the deal and the play, in a game whose review can tell them apart. */
export function LuckAndSkill({ match, review }: { match: Match; review: Review }) {
  if (review.deals.every((deal) => deal.dealt === null)) return null;
  const result = sum(match.results.map(({ scores }) => scores[review.seat]));
  const dealt = sum(review.deals.map((deal) => deal.dealt));
  const played = sum(review.deals.map((deal) => deal.played));
  const parts = [
    { name: t`The hands you were dealt`, about: t`What an ordinary player makes of them`, value: dealt },
    { name: t`Your play`, about: t`Next to an ordinary player's`, value: played },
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
              <td className="number">{signed(value)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>{t`Your result`}</th>
            <td className="number">{signed(result)}</td>
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
