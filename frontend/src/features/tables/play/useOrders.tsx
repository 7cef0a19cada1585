import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import { unwrap } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import type { Match, Move, Schemas } from "../../../api/types";
import { useStore } from "../../../lib/store";
import { settings, useSettings } from "../../../settings/settings";
import { isStandInMove } from "../../../table/feedback/narration";
import type { GameUI } from "../../../table/game";
import { AutoButton } from "../../../table/kit/AutoButton";
import { FORCED, inForce, type Order, type Orders } from "../../../table/orders";
import type { Playback } from "../../../table/screen/playback";
import { isByDay } from "../../../table/timeControl";
import { OrdersDialog } from "./OrdersDialog";

// The server takes up to three seconds. After this long the player is asked after all.
const LONGEST_WAIT_MS = 6000;

/** The lasting orders that this browser's settings ask for. */
function usualOrders(all: Order[], match: Match): Orders {
  const { forcedMoves, automatic } = settings.get();
  const usual = all.filter(
    ({ setting, onByDefault }) => setting && (automatic[`${match.game}/${setting}`] ?? onByDefault?.(match)),
  );
  return Object.fromEntries([...usual, ...(forcedMoves ? [FORCED] : [])].map(({ name }) => [name, true]));
}

function rememberOrders(all: Order[], game: string, orders: Orders) {
  const own = all.flatMap(({ name, setting }) => (setting ? [[`${game}/${setting}`, !!orders[name]]] : []));
  settings.update({ automatic: { ...settings.get().automatic, ...Object.fromEntries(own) } });
}

/** Keeps the player's standing orders at a table. `pending` says that one is about to make their move. */
export function useOrders(game: GameUI, playback: Playback, match: Match) {
  const { log, latest } = useStore(playback);
  const all = [...(game.orders ?? []), FORCED];
  const seated = match.kind === "table" && match.status === "playing" && match.seat !== null;
  const queryKey = ["orders", match.id];
  const { data, refetch } = useQuery({
    queryKey,
    queryFn: ({ signal }) => unwrap(api.GET("/api/v1/matches/{id}/orders", { ...matchPath(match), signal })),
    enabled: seated,
    gcTime: 0,
  });
  const orders = data ? inForce(all, data, data.seq, log) : {};
  const saving = useMutation({
    mutationFn: (body: Schemas["NewOrders"]) =>
      unwrap(api.PUT("/api/v1/matches/{id}/orders", { ...matchPath(match), body })),
    async onSuccess(saved) {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, saved);
    },
  });
  const give = (wanted: Orders) => saving.mutate({ ...wanted, seq: match.seq });

  // The settings give a match its first orders, and their switch for forced moves keeps working during it.
  const { forcedMoves } = useSettings();
  const begin = useEffectEvent(() => {
    const usual = usualOrders(all, match);
    // By the day a prompt pass says something of the hand, so no order is given that the player has not chosen here.
    if (Object.keys(usual).length && !isByDay(match.turn_seconds)) give(usual);
  });
  const isNew = data?.given === false;
  useEffect(() => void (isNew && begin()), [isNew]);
  const follow = useEffectEvent(
    (forced: boolean) => data && !!orders.forced !== forced && give({ ...orders, forced }),
  );
  useEffect(() => void follow(forcedMoves), [forcedMoves]);

  const [dialog, setDialog] = useState<{ seq: number; draft: Orders; suggested: Orders } | null>(null);
  async function open(due: Order[] = []) {
    const { seq } = match;
    const now = (await refetch()).data;
    const suggested = now?.suggested ?? {};
    const draft = { ...(now && inForce(all, now, now.seq, log)), ...inForce(due, suggested, seq, []) };
    saving.reset();
    setDialog({ seq, draft, suggested });
  }

  // By the day, orders are offered after a move that ends the player's turn. Live, only one in use is.
  const own = log.findLast(
    (entry) => entry.move && entry.seat === match.seat && !isStandInMove(entry, match),
  );
  const made = useOwnMove(playback);
  const offer = useEffectEvent(() => {
    if (!own || !seated) return;
    const byDay = isByDay(match.turn_seconds);
    const inUse = ({ name }: Order) => Array.isArray(orders[name]) && orders[name].length > 0;
    const due = all.filter((order) => (byDay || inUse(order)) && order.isDueAfter?.(own, match, orders));
    if (due.length || (byDay && isNew && !match.to_act.includes(own.seat ?? -1))) open(due);
  });
  useEffect(() => void (made && offer()), [made]);

  const asked =
    latest?.legal_moves.length &&
    !game.isLeftToPlayer?.(latest) &&
    all.some(({ name, answers }) => orders[name] && answers(latest));
  const step = asked ? latest.step : null;
  const [lateAt, setLateAt] = useState<number | null>(null);
  useEffect(() => {
    if (step === null) return;
    const timer = setTimeout(() => {
      setLateAt(step);
      refetch();
    }, LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [step, refetch]);

  const button = (
    <>
      <AutoButton on={Object.keys(orders).length > 0} onClick={() => open()} />
      {dialog && (
        <OrdersDialog
          {...{ all, ...dialog }}
          byDay={isByDay(match.turn_seconds)}
          busy={saving.isPending}
          error={saving.error}
          onSave={(wanted) =>
            saving.mutate(
              { ...wanted, seq: dialog.seq },
              {
                onSuccess() {
                  rememberOrders(all, match.game, wanted);
                  setDialog(null);
                },
              },
            )
          }
          onClose={() => {
            if (isNew) give({}); // They have been offered, and are not offered again.
            setDialog(null);
          }}
        />
      )}
    </>
  );
  const ahead = (offered: Match, [first]: Move[]) =>
    all.flatMap(({ name, before }) => (orders[name] && first && before?.(offered, first)) || []);
  return { pending: step !== null && step !== lateAt, button, ahead };
}

/** Returns the `seq` of the last move that was made on this page, once the log has confirmed it. */
function useOwnMove(playback: Playback) {
  const [seq, setSeq] = useState(0);
  const waiting = useRef(false);
  useEffect(
    () =>
      playback.subscribe(() => {
        const { pending, log, match } = playback.get();
        const last = log.at(-1);
        if (waiting.current && !pending.length && last?.seat === match?.seat) setSeq(last?.seq ?? 0);
        waiting.current = pending.length > 0;
      }),
    [playback],
  );
  return seq;
}
