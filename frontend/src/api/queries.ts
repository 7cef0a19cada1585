import { QueryClient } from "@tanstack/react-query";
import { asProblem } from "./problem";

const ASK_AGAIN_MS = 10_000;

export const queryClient = new QueryClient({
  defaultOptions: {
    // A browser that says it is offline may still reach a server on the same machine or network.
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && asProblem(error).transient,
      retryDelay: (failures, error) => Math.max(asProblem(error).retryMs, 1000 * 2 ** failures),
      refetchInterval: ({ state }) => !!state.error && asProblem(state.error).transient && ASK_AGAIN_MS,
    },
    mutations: { networkMode: "always" },
  },
});

const POLLS_AT_A_RATE = 15;

/** Lengthens a poll's interval as answers come, so that a page left open on stuck work asks ever less often. */
export const withBackoff = (interval: number | false, { dataUpdateCount }: { dataUpdateCount: number }) =>
  interval && interval * Math.ceil(dataUpdateCount / POLLS_AT_A_RATE);

/** Takes the cursor from a page's `next` link, because the link may name a host that only a proxy can reach. */
export const cursorOf = (next: string) => Number(new URL(next).searchParams.get("cursor"));

/** The options of an infinite query whose pages are linked by a cursor. */
export const byCursor = {
  initialPageParam: undefined as number | undefined,
  getNextPageParam: ({ next }: { next: string | null }) => (next ? cursorOf(next) : undefined),
};
