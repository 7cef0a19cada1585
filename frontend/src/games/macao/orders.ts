import { t } from "@lingui/core/macro";
import { canMake, legalMoves } from "../../table/kit/legal";
import type { Order } from "../../table/orders";
import type { MacaoMatch } from "./types";

export const orders: Order<MacaoMatch>[] = [
  {
    name: "call",
    label: () => t`Call Macao for me`,
    answers: (match) => canMake(match, "call"),
    before: (match, { type }) => (type === "play" ? legalMoves(match, "call")[0] : undefined),
    setting: "call",
  },
];
