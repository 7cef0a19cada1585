import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Feed } from "./feed";
import { Problem } from "./problem";

const server = vi.hoisted(() => ({ seq: 0, status: "playing", failure: null }));
const frame = (seq) => ({ entry: { seq }, match: { seq } });

vi.mock("./matches", () => ({
  fetchMatch: async () => (server.failure ? Promise.reject(server.failure) : { ...server }),
  fetchLog: async () => [],
  fetchFrames: async (_, { after }) =>
    Array.from({ length: server.seq - after }, (_, n) => frame(after + n + 1)),
}));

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

let feed: Feed;
let heard: (number | string)[];
let trouble: Problem | null;

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal("EventSource", Stream);
  Object.assign(server, { seq: 10, status: "playing", failure: null });
  [streams, heard] = [[], []];
  feed = new Feed("id", {
    jump: ({ seq }) => heard.push(`jump to ${seq}`),
    frame: ({ entry }) => heard.push(entry.seq),
    refresh() {},
    trouble(problem) {
      trouble = problem;
    },
  });
  await feed.stream.open();
  heard = [];
});
afterEach(() => vi.useRealTimers());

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
  feed.stream.on("reaction", (reaction: string) => heard.push(reaction));
  server.failure = new Problem(502, "unexpected");
  await send("error");
  await wait(60_000);
  expect(trouble.status).toBe(502);
  server.failure = null;
  await wait(7000);
  await send("reaction", "wave");
  expect([trouble, heard, open().length]).toEqual([null, ["wave"], 1]);
});

test.each([
  ["over", { status: "finished" }],
  ["no longer the player's", { failure: new Problem(404, "not_found") }],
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
  server.failure = new Problem(429, "too_often", "", { retry_after: 20 });
  await send("heartbeat", { seq: 11 });
  server.failure = null;
  await wait(19_000);
  expect(open()).toEqual([]);
  await wait(2000);
  expect(open()).toHaveLength(1);
});
