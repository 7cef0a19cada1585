import { t } from "@lingui/core/macro";
import { gameNamed } from "../../games/registry";
import type { Table } from "../../lobby/tables";

export const gameTitle = ({ game }: Table) => gameNamed(game)?.title() ?? game;

export function sitterName({ seats }: Table, seat: number | null) {
  const number = (seat ?? 0) + 1;
  return seats.find((sitter) => sitter.number === seat)?.name || t`Guest ${number}`;
}
