import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { useGame } from "../../../games/registry";
import { advantage } from "../par";
import { type DailyResult, parOfDeals } from "../queries";

const tenths = (value: number) => Math.round(10 * value) / 10;

export function Deals({ name, result }: { name: string; result: DailyResult }) {
  const game = useGame(name);
  const pars = parOfDeals(result);
  const rows = result.deals.map(({ deal, score, others_average: others }) => {
    const par = pars?.[deal - 1] ?? null;
    return {
      deal,
      score,
      par,
      others,
      ahead: score === null || par === null ? 0 : advantage(game, score, par),
    };
  });
  const hasField = rows.some(({ others }) => others !== null);
  const widest = Math.max(1, ...rows.map(({ ahead }) => Math.abs(ahead)));
  const written = (score: number | null) => (score === null ? "–" : game.dealScore(tenths(score)));
  return (
    <table className="daily-deals">
      <caption>{t`Each deal against par`}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col" className="number">{t`You`}</th>
          <th scope="col" className="number">{t`Par`}</th>
          {hasField && <th scope="col" className="number">{t`Others`}</th>}
          <th scope="col">{t`Worse · better`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ deal, score, par, others, ahead }) => {
          const gap = Math.abs(ahead);
          return (
            <tr key={deal}>
              <th scope="row" aria-label={game.progress({ deal, deals: rows.length })}>
                {deal}
              </th>
              <td className="number">
                <b>{written(score)}</b>
              </td>
              <td className="number">{written(par)}</td>
              {hasField && <td className="number soft">{written(others)}</td>}
              <td>
                {gap > 0 && (
                  <i
                    role="img"
                    aria-label={ahead > 0 ? t`${gap} better` : t`${gap} worse`}
                    className={ahead > 0 ? "good" : "bad"}
                    style={{ "--share": gap / widest } as CSSProperties}
                  />
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
