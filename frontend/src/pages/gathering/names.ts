import { t } from "@lingui/core/macro";
import type { Table } from "../../friends/tables";
import { gameNamed } from "../../games/registry";

export const gameTitle = ({ game }: Table) => gameNamed(game)?.title() ?? game;

export function sitterName({ seats }: Table, seat: number | null) {
  const number = (seat ?? 0) + 1;
  return seats.find((sitter) => sitter.number === seat)?.name || t`Guest ${number}`;
}
