import "./seasons.css";
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import type { Schemas } from "../../../api/types";
import { listOf, verbatim } from "../../../lib/text";
import { Loaded } from "../../../shell/states";
import { machineLabel, occupantName } from "../../../table/seats";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Field } from "../../../ui/forms";
import { LineChart } from "../../../ui/LineChart";
import { may, refusals, type Table, tablePath } from "../tables";
import { useRequest } from "../useRequest";

type Season = Schemas["Season"];
type Standing = Season["standings"][number];

const MOST_LINES = 6;
// With fewer matches, a chart says no more than the table does.
const FEWEST_CHARTED = 3;

const seasonName = ({ name, number }: Season) =>
  name === `Season ${number}` ? t`Season ${number}` : verbatim(name);
const nameOf = ({ name, deleted }: Standing) =>
  name ? occupantName({ name }, 0) : deleted ? t`A former player` : t`A guest`;
const leaders = ({ standings }: Season) => listOf(standings.filter(({ rank }) => rank === 1).map(nameOf));

/** This season's standings, and under them each past season's. */
export function Seasons({ table }: { table: Table }) {
  const query = useQuery({
    queryKey: ["seasons", table.code, table.matches_played, table.season],
    queryFn: () => unwrap(api.GET("/api/v1/tables/{code}/seasons", tablePath(table.code))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Loaded query={query} wording={refusals}>
      {([current, ...past]) =>
        current && (
          <div className="stack seasons">
            <h2>{seasonName(current)}</h2>
            <Standings season={current} />
            <p className="small soft">{t`A match earns 100 points for first place and 0 for last, with the other places spread evenly between.`}</p>
            {may(table, "set_rules") && current.matches > 0 && (
              <EndSeason code={table.code} season={current} onEnded={query.refetch} />
            )}
            {past.map((season) => (
              <PastSeason key={season.number} season={season} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

function Standings({ season: { standings, matches } }: { season: Season }) {
  if (!standings.length) return <p className="soft">{t`No match has counted yet.`}</p>;
  const charted = standings.toSorted((a, b) => Number(b.mine) - Number(a.mine)).slice(0, MOST_LINES);
  const lines = charted.map((each) => ({ name: nameOf(each), values: each.running_points }));
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            <th scope="col" className="number">{t`Points`}</th>
            <th scope="col" className="number">{t`Wins`}</th>
            <th scope="col" className="number">{t`Matches`}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((each, row) => (
            <tr key={row} aria-current={each.mine || undefined}>
              <th scope="row">
                {each.rank}. {nameOf(each)} <small className="soft">{machineLabel(each)}</small>
              </th>
              <td className="number">
                <b>{each.points}</b>
              </td>
              <td className="number">{each.wins}</td>
              <td className="number">{each.matches}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {matches >= FEWEST_CHARTED && (
        <LineChart label={t`A chart of the points after each match`} lines={lines} last={matches} />
      )}
    </>
  );
}

function PastSeason({ season }: { season: Season }) {
  const names = leaders(season);
  const dates = new Intl.DateTimeFormat(i18n.locales, { dateStyle: "medium" });
  return (
    <details>
      <summary>
        {seasonName(season)}
        {names && (
          <>
            {" · "}
            <b className="champion">{t`Champion: ${names}`}</b>
          </>
        )}
      </summary>
      <div className="stack">
        <p className="small soft">
          {dates.formatRange(new Date(season.started_at), new Date(season.ended_at ?? 0))}
        </p>
        <Standings season={season} />
      </div>
    </details>
  );
}

function EndSeason({ code, season, onEnded }: { code: string; season: Season; onEnded: () => void }) {
  const [name, setName] = useState<string | null>(null);
  const { send, busy } = useRequest((accepted) => {
    if (accepted) setName(null);
    onEnded();
  });
  const [names, number] = [leaders(season), season.number + 1];
  const body = { name: name?.trim() || null, ending: season.number };
  return (
    <>
      <Button onClick={() => setName("")}>{t`End the season`}</Button>
      {name !== null && (
        <Confirm
          title={t`End the season?`}
          action={t`End the season`}
          busy={busy}
          onConfirm={() => send(api.POST("/api/v1/tables/{code}/seasons", { ...tablePath(code), body }))}
          onClose={() => setName(null)}
        >
          {names && <p className="champion">{t`Champion: ${names}`}</p>}
          <p>{t`Its standings are kept, and everyone starts the next with no points.`}</p>
          <Field
            label={t`Name of the next season`}
            placeholder={t`Season ${number}`}
            maxLength={30}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Confirm>
      )}
    </>
  );
}
