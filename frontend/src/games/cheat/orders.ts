import { t } from "@lingui/core/macro";
import type { Order } from "../../table/orders";
import type { CheatMatch } from "./types";

export const orders: Order<CheatMatch>[] = [
  {
    name: "believe",
    label: () => t`Believe every claim, unless I can prove it false or it would end the deal`,
    answers: ({ view }) => !!view.claim,
  },
];
