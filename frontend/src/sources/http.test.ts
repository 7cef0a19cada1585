import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "../api/client";
import { justDealt } from "../api/matches";
import type { Problem } from "../api/problem";
import { HttpSource } from "./http";

const server = { seq: 0, status: "playing", failure: null };
const frame = (seq) => ({ entry: { seq }, match: { seq } });
const refusal = (status, code, params = {}) => ({ error: { code, params }, response: { status } });
const ok = (data) => ({ data, response: { ok: true } });

async function get(route, { params }) {
  if (route.endsWith("/log")) return ok({ results: [] });
  if (!route.endsWith("/frames")) return server.failure ?? ok({ ...server });
  const { after } = params.query;
  return ok({ results: Array.from({ length: server.seq - after }, (_, n) => frame(after + n + 1)) });
}

let streams: Stream[];
class Stream extends EventTarget {
  closed = false;
  constructor() {
    super();
    streams.push(this);
  }
  close() {
    this.closed = true;
  }
}

const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const open = () => streams.filter(({ closed }) => !closed);
function send(name, data = null) {
  streams.at(-1).dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data) }));
  return wait();
}

let source: HttpSource;
let stop: () => void;
let heard: (number | string)[];
let onError: Problem | null;

beforeEach(async () => {
  vi.stubGlobal("EventSource", Stream);
  Object.assign(server, { seq: 10, status: "playing", failure: null });
  [streams, heard] = [[], []];
  vi.spyOn(api, "GET").mockImplementation(get);
  source = new HttpSource("id");
  stop = source.follow({
    jump: ({ match }) => heard.push(`jump to ${match.seq}`),
    frame: ({ entry }) => heard.push(entry.seq),
    refresh() {},
    connection(problem) {
      onError = problem;
    },
  });
  await wait();
  heard = [];
});
afterEach(() => stop());

test("a gap is filled, and a repeat is dropped", async () => {
  server.seq = 13;
  for (const seq of [11, 13, 12, 13]) await send("frame", frame(seq));
  expect(heard).toEqual([11, 12, 13]);
});

test("a lost last event is noticed at the heartbeat", async () => {
  server.seq = 11;
  await send("heartbeat", { seq: 11 });
  expect(heard).toEqual([11]);
});

test("a stream that falls silent is replaced", async () => {
  server.seq = 11;
  await wait(30_000);
  expect([heard, streams.length, open().length]).toEqual([[11], 2, 1]);
});

test("far behind, it jumps to the present", async () => {
  server.seq = 500;
  await send("heartbeat", { seq: 500 });
  expect(heard).toEqual(["jump to 500"]);
});

test("it outlasts an outage, and its listeners with it", async () => {
  source.stream.on("reaction", (reaction: string) => heard.push(reaction));
  server.failure = refusal(502);
  await send("error");
  await wait(60_000);
  expect(onError.status).toBe(502);
  server.failure = null;
  await wait(7000);
  await send("reaction", "wave");
  expect([onError, heard, open().length]).toEqual([null, ["wave"], 1]);
});

test.each([
  ["over", { status: "finished" }],
  ["no longer the player's", { failure: refusal(404, "not_found") }],
])("it stops once the match is %s", async (_, change) => {
  Object.assign(server, change);
  await send("error");
  await wait(60_000);
  expect([open().length, vi.getTimerCount()]).toEqual([0, 0]);
});

test("after a restore from a backup it goes back, and follows on from there", async () => {
  server.seq = 7;
  await send("match", { seq: 7 });
  await send("frame", frame(8));
  expect(heard).toEqual(["jump to 7", 8]);
});

test("it stays away for as long as the server asks", async () => {
  server.failure = refusal(429, "too_often", { retry_after: 20 });
  await send("heartbeat", { seq: 11 });
  server.failure = null;
  await wait(19_000);
  expect(open()).toEqual([]);
  await wait(2000);
  expect(open()).toHaveLength(1);
});

test("a move is sent again until it is answered, and its frame is fetched if the stream does not bring it", async () => {
  const post = vi
    .spyOn(api, "POST")
    .mockResolvedValueOnce(refusal(503))
    .mockResolvedValue(ok({ seq: 11, step: 6 }));
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const next = source.move(5, { type: "knock" });
  await wait();
  expect(onError.status).toBe(503);
  await wait(650);
  server.seq = 11;
  await wait(600);
  expect(post.mock.calls.map(([, { body }]) => body)).toEqual(
    Array(2).fill({ step: 5, move: { type: "knock" } }),
  );
  expect([await next, heard, onError]).toEqual([6, [11], null]);
});

test("a move for a step that has passed is refused, and the present is fetched", async () => {
  vi.spyOn(api, "POST").mockResolvedValue(refusal(409, "stale_step"));
  server.seq = 12;
  await expect(source.move(5, { type: "knock" })).rejects.toMatchObject({ code: "stale_step" });
  await wait();
  expect(heard).toEqual([11, 12]);
});

test("a match that this page has just started is shown from its deal, after one request", async () => {
  stop();
  vi.mocked(api.GET).mockClear();
  server.seq = 3;
  justDealt.add("new");
  stop = new HttpSource("new").follow({ frame: ({ entry }) => heard.push(entry.seq), connection() {} });
  await wait();
  expect([heard, vi.mocked(api.GET).mock.calls.length, open().length]).toEqual([[1, 2, 3], 1, 1]);
});
