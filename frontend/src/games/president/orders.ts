import { t } from "@lingui/core/macro";
import { canMake } from "../../table/kit/legal";
import type { Order } from "../../table/orders";
import type { PresidentMatch } from "./types";

export const orders: Order<PresidentMatch>[] = [
  {
    name: "pass_trick",
    label: () => t`Pass for the rest of this trick`,
    answers: (match) => canMake(match, "pass"),
    endedBy: ["deal", "trick_won"],
  },
];
