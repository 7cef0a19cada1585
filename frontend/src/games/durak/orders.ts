import { t } from "@lingui/core/macro";
import { canMake } from "../../table/kit/legal";
import type { Order } from "../../table/orders";
import type { DurakMatch } from "./types";

const mayPass = (match: DurakMatch) => canMake(match, "pass");

export const orders: Order<DurakMatch>[] = [
  {
    name: "pass_bout",
    label: () => t`Pass for the rest of this bout`,
    answers: mayPass,
    endedBy: ["deal", "bout_beaten", "bout_taken"],
  },
  {
    name: "pass_forced",
    label: () => t`Pass when I have nothing to throw in`,
    answers: (match) => mayPass(match) && match.legal_moves.length === 1,
    setting: "pass",
    onByDefault: true,
  },
];
