import { expect, test } from "vitest";
import type { Entry } from "../api/types";
import { FORCED, inForce, type Order } from "./orders";

const all = [{ name: "pass_trick", endedBy: ["trick_won"] } as Order, FORCED];
const given = { pass_trick: true, forced: true, believe: false };
const log = [{ seq: 4, kind: "trick_won" }] as Entry[];

test("an order is ended only by an entry that comes after it", () => {
  expect(inForce(all, given, 4, log)).toEqual({ pass_trick: true, forced: true });
  expect(inForce(all, given, 3, log)).toEqual({ forced: true });
});
