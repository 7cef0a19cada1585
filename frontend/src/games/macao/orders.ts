import { t } from "@lingui/core/macro";
import { legalMoves } from "../../table/kit/legal";
import type { Order } from "../../table/orders";
import { type Automatic, asOrder } from "../../table/orders";
import type { MacaoMatch } from "./types";

const call: Automatic<MacaoMatch> = {
  name: "call",
  label: () => t`Call Macao for me`,
  onByDefault: ({ kind, seats }) =>
    (kind === "solo" || kind === "device") && seats.every(({ bot }) => !bot || bot === "easy"),
  // A call would show that a drawn card fits, so it waits until the player has chosen to play that card.
  move: (match) => (match.view.drawn ? undefined : legalMoves(match, "call")[0]),
  before: (match, { type }) => (type === "play" ? legalMoves(match, "call")[0] : undefined),
};

export const automatics: Automatic<MacaoMatch>[] = [call];

export const orders: Order<MacaoMatch>[] = [asOrder("call", call)];
