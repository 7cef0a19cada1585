import { t } from "@lingui/core/macro";
import type { ComponentType } from "react";
import type { Entry, EntryOf, Match, MoveOf, Schemas } from "../api/types";
import { forcedMove } from "./kit/legal";

export type Orders = Schemas["Orders"];

export interface OrderEditorProps {
  orders: Orders;
  suggested: Orders;
  onChange: (change: Orders) => void;
}

/** A routine move that the page can make for the player in a solo match. */
export interface Automatic<M extends Match = Match> {
  name: string;
  label(): string;
  onByDefault?(match: M): boolean;
  /** The switch turns itself off when the deal ends. */
  forOneDeal?: boolean;
  move(match: M): MoveOf<M> | undefined;
  /** A move to send just ahead of the player's own, where making it sooner would give something away. */
  before?(match: M, move: MoveOf<M>): MoveOf<M> | undefined;
}

/** A standing order. At a table the server makes its moves, and the page only sets it. */
export interface Order<M extends Match = Match> {
  name: keyof Orders;
  label(): string;
  /** Whether the order, which is on, makes the move that is asked for. */
  answers(match: M): boolean;
  /** A move for the page to send just ahead of the player's own, where the server could not make it sooner. */
  before?(match: M, move: MoveOf<M>): MoveOf<M> | undefined;
  /** The kinds of entry that end it, as on the server. By default it lasts the whole match. */
  endedBy?: Entry["kind"][];
  /** The name of the automatic move whose setting carries it from one match to the next. */
  setting?: string;
  onByDefault?(match: M): boolean;
  /** Shown under its switch, for an order that is more than on or off. It starts from the server's suggestion. */
  Editor?: ComponentType<OrderEditorProps>;
  /** Whether to suggest it after this move of the player's own. */
  isDueAfter?(entry: EntryOf<M>, match: M, orders: Orders): boolean;
}

/** Returns the order that takes an automatic move's place at a table. The two share one setting. */
export const asOrder = <M extends Match>(
  name: keyof Orders,
  { name: setting, move, ...shared }: Automatic<M>,
): Order<M> => ({
  ...shared,
  name,
  setting,
  answers: (match) => !!move(match),
});

export const FORCED: Order = {
  name: "forced",
  label: () => t`Play my forced moves`,
  answers: (match) => !!forcedMove(match),
};

/** Returns the orders that are on and that no entry after `seq` has ended. */
export function inForce(all: Order[], given: Orders, seq: number, log: Entry[]): Orders {
  const since = log.filter((entry) => entry.seq > seq).map(({ kind }) => kind);
  const standing = all.filter(
    ({ name, endedBy }) => given[name] && !endedBy?.some((kind) => since.includes(kind)),
  );
  return Object.fromEntries(standing.map(({ name }) => [name, given[name]]));
}
