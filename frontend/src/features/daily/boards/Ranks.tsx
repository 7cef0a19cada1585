import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { verbatim } from "../../../lib/text";
import { profilePath } from "../../../shell/links";
import { levelName } from "../../../table/levels";
import { Face } from "../../../ui/Face";
import type { Row } from "./rows";

interface RanksProps<R> {
  /** Null stands for rows that are left out. */
  rows: (R | null)[];
  /** The figures of each row. `ranks` marks the one that the board is ranked by. */
  columns: { heading: string; cell: (row: R) => ReactNode; ranks: boolean }[];
  /** The player is not ranked, so their row shows only where they would stand. */
  unranked?: boolean;
  programs?: boolean;
}

export function Ranks<R extends Row>({ rows, columns, unranked, programs }: RanksProps<R>) {
  if (!rows.length) return null;
  return (
    <table className="leaderboard">
      <thead>
        <tr>
          <th scope="col">{t`Rank`}</th>
          <th scope="col">{programs ? t`Program` : t`Player`}</th>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col" className="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place} aria-current={row?.mine || undefined} className={row?.rank ? undefined : "soft"}>
            {row ? (
              <>
                <td>{row.mine && unranked ? `(${row.rank})` : (row.rank ?? "–")}</td>
                <th scope="row">
                  <Name row={row} unranked={unranked} />
                </th>
                {columns.map(({ heading, cell, ranks }) => (
                  <td key={heading} className={ranks ? "number ranking" : "number soft"}>
                    {cell(row)}
                  </td>
                ))}
              </>
            ) : (
              <td colSpan={2 + columns.length}>⋯</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Name({ row, unranked }: { row: Row; unranked?: boolean }) {
  const { name, face, mine, by_token, stars, bot, program } = row;
  const owner = verbatim(row.owner ?? "");
  const marks = [
    bot && t`Computer`,
    bot && stars && `★ ${stars}`,
    program ? t`Program by ${owner}` : mine && (unranked ? t`Unranked` : name && t`You`),
    by_token && t`By token`,
  ].filter((mark) => !!mark);
  const href = program ? `/programs/${program}` : !bot && !(mine && unranked) && profilePath(name);
  const shown = bot ? levelName(bot) : name ? verbatim(name) : t`You`;
  return (
    <span className="leaderboard-name">
      <Face {...{ face, bot, by_token }} program={!!program} />
      {href && name ? (
        <Link href={href} title={name}>
          {shown}
        </Link>
      ) : (
        <span title={shown}>{shown}</span>
      )}{" "}
      {marks.length > 0 && <small>{marks.join(" · ")}</small>}
    </span>
  );
}
