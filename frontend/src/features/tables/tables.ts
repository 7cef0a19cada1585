import { t } from "@lingui/core/macro";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import type { Schemas } from "../../api/types";
import type { Wording } from "../../api/wording";
import { gameNamed } from "../../games/registry";
import { verbatim } from "../../lib/text";
import { rulesInFull } from "../../table/options";
import { occupantName } from "../../table/seats";

export type Table = Schemas["Table"];

type Permission =
  | "come"
  | "watch"
  | "talk"
  | "look_back"
  | "add_bots"
  | "start"
  | "set_clock"
  | "free_absent_seat"
  | "remove"
  | "give_seat"
  | "set_rules"
  | "set_access";

/** The parameters that name a table in a route. */
export const tablePath = (code: string) => ({ params: { path: { code } } });

/** The server reads the code from whatever was typed or pasted. */
export const fetchTable = (code: string, signal?: AbortSignal) =>
  unwrap(api.GET("/api/v1/tables/{code}", { ...tablePath(code), signal }));

/** Splits a code in two halves, so that it is easy to read out. */
export const formatCode = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

export const refusals: Wording = {
  unknown_table: ({ reason }) =>
    reason === "replaced"
      ? t`The table has a new link. Ask someone who is there to send it to you.`
      : t`No table has that code. Check it with whoever invited you.`,
  table_expired: () => t`Everyone has left this table, or it went unused for too long.`,
  table_full: () => t`Every seat at this table is taken.`,
  table_started: () => t`A match is already in play at this table.`,
  too_many_seasons: () => t`This table has had as many seasons as it can keep.`,
  too_many_tables: () => t`You sit at too many tables. Leave one first.`,
  unknown_seat_link: () => t`This link has been used, replaced or has expired. Ask for a new one.`,
  already_seated: () => t`You already have a seat here, or had one in this match.`,
  seat_not_away: () => t`That seat's player is no longer away.`,
  removed: () => t`The host removed you from this table. Ask them to let you back in.`,
  not_seated: () => t`You no longer have a seat at this table.`,
  wrong_seat_count: () => t`The table needs more players first.`,
  too_many_seated: () => t`More are seated than those rules have room for. Free a seat first.`,
  too_many_handovers: () => t`This seat has changed hands too often in this match.`,
  no_watchers: () => t`The host allows no watchers at this table.`,
  too_many_watchers: () => t`This table has as many watchers as it can take.`,
  not_at_table: () => t`You are no longer at this table.`,
  reactions_only: () => t`An open table has reactions, and no messages.`,
  listing_off: () => t`This hall has no open tables.`,
  clock_required: () => t`An open table always has a running clock.`,
  table_listed: () => t`At an open table, no seat can be given away.`,
  rated_needs_accounts: () => t`Everyone who sits at a rated table needs an account.`,
  table_rated: () => t`In a rated match, no seat can be given away.`,
  not_host: () => t`Only the host may do that.`,
  too_soon: () => t`The table is no longer waiting for them.`,
};

export const gameTitle = ({ game }: Table) => gameNamed(game)?.title() ?? game;

/** The table's own name, or else its game's. */
export const tableTitle = (table: Table) => (table.name ? verbatim(table.name) : gameTitle(table));

export function rulesAt({ game: name, options, rated }: Table) {
  const game = gameNamed(name);
  return [rated && t`Rated`, game && rulesInFull(game, options)].filter(Boolean).join(" · ");
}

export const nameAtSeat = ({ seats }: Table, seat: number | null) =>
  occupantName(seats.find(({ number }) => number === seat) ?? { name: "" }, seat ?? 0);

/** The server lists the viewer's permissions, and the page offers nothing else. */
export const may = (table: Table, permission: Permission) => table.may.includes(permission);

/** Finds a person's name by their id at the table. `known` is used if they are no longer there. */
export function nameOfPerson(table: Table, id: string, known = "") {
  const seat = table.seats.find((each) => each.id === id);
  if (seat) return occupantName(seat, seat.number);
  const name = [...table.watchers, ...table.removed].find((each) => each.id === id)?.name ?? known;
  return name ? occupantName({ name }, 0) : t`A guest`;
}
