import { t } from "@lingui/core/macro";
import { canMake, legalMoves } from "../../table/kit/legal";
import type { Order } from "../../table/orders";
import { type Automatic, asOrder } from "../../table/orders";
import type { DurakMatch } from "./types";

const passWhenForced: Automatic<DurakMatch> = {
  name: "pass",
  label: () => t`Pass when I have nothing to throw in`,
  onByDefault: () => true,
  move: (match) => (match.legal_moves.length === 1 ? legalMoves(match, "pass")[0] : undefined),
};

export const automatics: Automatic<DurakMatch>[] = [passWhenForced];

export const orders: Order<DurakMatch>[] = [
  {
    name: "pass_bout",
    label: () => t`Pass for the rest of this bout`,
    answers: (match) => canMake(match, "pass"),
    endedBy: ["deal", "bout_beaten", "bout_taken"],
  },
  asOrder("pass_forced", passWhenForced),
];
