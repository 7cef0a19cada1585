import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { useGame } from "../../games/registry";
import type { DailyResult } from "./queries";

const tenths = (value: number) => Math.round(10 * value) / 10;

export function Deals({ name, deals }: { name: string; deals: DailyResult["deals"] }) {
  const game = useGame(name);
  const rows = deals.map(({ deal, score, average }) => {
    const over = score === null || average === null ? 0 : tenths(score - average);
    return { deal, score, average, edge: game.highestWins ? over : -over };
  });
  const widest = Math.max(1, ...rows.map(({ edge }) => Math.abs(edge)));
  return (
    <table className="daily-deals">
      <caption>{t`Each deal against the field`}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col" className="number">{t`You`}</th>
          <th scope="col" className="number">{t`Average`}</th>
          <th scope="col">{t`Worse · better`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ deal, score, average, edge }) => {
          const gap = Math.abs(edge);
          return (
            <tr key={deal}>
              <th scope="row">{game.progress({ deal, deals: rows.length })}</th>
              <td className="number">{score !== null && <b>{game.dealScore(score)}</b>}</td>
              <td className="number soft">{average === null ? "–" : game.dealScore(tenths(average))}</td>
              <td>
                {gap > 0 && (
                  <i
                    role="img"
                    aria-label={edge > 0 ? t`${gap} better` : t`${gap} worse`}
                    className={edge > 0 ? "good" : "bad"}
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
