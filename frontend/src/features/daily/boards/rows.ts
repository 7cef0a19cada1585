export interface Row {
  /** Null for a computer player in a Daily, which takes no rank. */
  rank: number | null;
  name: string;
  score: number;
  accuracy?: number | null;
  /** What a computer player would have earned. */
  stars?: number;
  mine?: boolean;
  face?: number | null;
  by_token?: boolean;
  /** A computer player's level. */
  bot?: string | null;
  /** A program's id, and its owner's name. */
  program?: string | null;
  owner?: string | null;
}

/** Names are unique among accounts, but an unranked player may share one. */
const same = (a: Row, b?: Row) => a.mine === b?.mine && a.name === b?.name;

/** Joins the top of the board to the player and their neighbours, with null where rows are left out. */
export function withMe<R extends Row>(top: R[], neighbours: R[]): (R | null)[] {
  // An unranked player is among the neighbours, but never in the top.
  const first = neighbours.find((row) => top.some((other) => same(other, row)));
  if (!first) {
    const adjoins = !top.length || !neighbours.length || neighbours[0]?.rank === top.length + 1;
    return [...top, ...(adjoins ? [] : [null]), ...neighbours];
  }
  const from = top.findIndex((row) => same(row, first));
  const after = top.slice(from).filter((row) => !neighbours.some((other) => same(other, row)));
  return [...top.slice(0, from), ...neighbours, ...after];
}

/** Puts each computer player above the first row that it beats. */
export function withBots(rows: (Row | null)[], bots: Row[], beats: (a: Row, b: Row) => boolean) {
  return bots.reduce((rows, bot) => {
    const place = rows.findIndex((row) => row && beats(bot, row));
    return rows.toSpliced(place < 0 ? rows.length : place, 0, bot);
  }, rows);
}
