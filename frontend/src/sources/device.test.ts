import "fake-indexeddb/auto";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { deleteDB, openDB } from "idb";
import { createElement } from "react";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { inApp } from "../../fixtures/table";
import { api } from "../api/client";
import { expectMerge, lastPlayer, remember } from "../api/identity";
import { queryClient } from "../api/queries";
import { BUILD, Engine } from "../device/engine";
import { startMatch } from "../device/matches";
import { offlinePlay } from "../device/offline";
import { reviewOf } from "../device/reviews";
import { allMatches, myMatches, readMatch, VERSION } from "../device/store";
import { OfflineSwitch } from "../shell/OfflineSwitch";
import { DeviceSource } from "./device";
import { sendFinished } from "./uploads";

// The real engine answers, under CPython, which starts ten times as fast as Pyodide.
const SERVE = `import sys
from cardhall.games.match.engine import ask
for line in sys.stdin: print(ask(*line.split(" ", 1)), flush=True)`;
const python = spawn("../.venv/bin/python", ["-c", SERVE], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
async function ask(name, request) {
  python.stdin.write(`${name} ${request}\n`);
  return (await answers.next()).value;
}
afterAll(() => python.stdin.end());

const ADA = { id: "ada", name: "Ada", guest: false };
const BO = { id: "bo", name: "Bo", guest: false };
const GUEST = { id: "guest", name: "", guest: true };
const SETUP = { game: "sevens", options: { deals: 1 }, bots: ["easy", "medium", "hard"] };

let seed = 0;
let stops: (() => void)[];
let session: { player: object | null };
let received: object[];

/** Changes who is signed in, as signing in or out does. */
function become(player) {
  lastPlayer.update({ player: null });
  session = remember({ player });
}

const answer = (status, body) => ({ data: body, error: body, response: { ok: status < 300, status } });

beforeEach(async () => {
  vi.useRealTimers();
  await deleteDB("cardhall");
  [stops, received] = [[], []];
  become(ADA);
  offlinePlay.update({ on: true });
  Object.defineProperty(navigator, "locks", { value: { request: (_, work) => work() }, configurable: true });
  const running = { python: Promise.resolve({ ask }), failure: new Promise(() => {}) };
  vi.spyOn(Engine.prototype, "start").mockReturnValue(running);
  vi.spyOn(api, "GET").mockImplementation(async () => answer(200, session));
  vi.spyOn(api, "POST").mockImplementation(async (_, { body }) => answer(201, received.push(body)));
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(++seed));
});

afterEach(() => {
  for (const stop of stops) stop();
  lastPlayer.update({ player: null });
  offlinePlay.update({ on: false });
  queryClient.clear();
  vi.useFakeTimers();
});

/** Opens a match as a tab would. */
function open(id) {
  const source = new DeviceSource(id);
  const tab = {
    source,
    match: null,
    error: null,
    seqs: [],
    async myTurn() {
      const isMine = () => expect(tab.match?.to_act.filter(Boolean)).toEqual([]);
      await vi.waitFor(isMine, { interval: 2, timeout: 20_000 });
      return tab.match;
    },
    async play() {
      const { step, seq, legal_moves } = await tab.myTurn();
      await source.move(step, legal_moves[0]);
      await vi.waitFor(() => expect(tab.match.seq).toBeGreaterThan(seq), { interval: 2, timeout: 20_000 });
      return tab.myTurn();
    },
  };
  const sink = {
    jump: ({ match }) => Object.assign(tab, { match }),
    frame: ({ match }) => Object.assign(tab, { match, seqs: [...tab.seqs, match.seq] }),
    connection: (error) => Object.assign(tab, { error }),
  };
  stops.push(source.follow(sink));
  return tab;
}

const begin = async (replace = false) => (await startMatch(SETUP, replace)).id;

async function finish() {
  const tab = open(await begin());
  while ((await tab.myTurn()).status === "playing") await tab.play();
  expect(tab.seqs).toEqual(Array.from({ length: tab.match.seq }, (_, seq) => seq + 1));
  return tab.match.id;
}

test("two tabs see each other's moves, and only one of them makes the move for a step", async () => {
  const id = await begin();
  const [one, two] = [open(id), open(id)];
  const { step, legal_moves } = await one.myTurn();
  await two.myTurn();
  const tries = await Promise.allSettled([one, two].map(({ source }) => source.move(step, legal_moves[0])));
  expect(tries.map(({ reason }) => reason?.code).sort()).toEqual(["stale_step", undefined]);
  await vi.waitFor(() => expect([one, two].map(({ match }) => match.view.hand.length)).toEqual([12, 12]));
  expect(await one.myTurn()).toEqual(await two.myTurn());
  expect((await readMatch(id)).position.log.filter(({ by }) => by === "player")).toHaveLength(1);
});

test("a tab that has missed a take-back cannot move in the line that was left", async () => {
  const id = await begin();
  const [one, asleep] = [open(id), open(id)];
  while ((await one.myTurn()).legal_moves.length < 2) await one.play();
  const choice = one.match;
  await vi.waitFor(() => expect(asleep.match).toEqual(choice));
  stops[1]();
  await one.play();
  await one.source.takeBack();
  await vi.waitFor(() => expect(one.match).toEqual({ ...choice, take_backs: 1 }));
  await expect(asleep.source.move(choice.step, choice.legal_moves[0])).rejects.toMatchObject({
    code: "stale_step",
  });
});

test("a move that a full store refuses is not shown, and can be made once there is room", async () => {
  const tab = open(await begin());
  const before = await tab.myTurn();
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  await expect(tab.play()).rejects.toMatchObject({ code: "store_full" });
  expect(tab.match).toEqual(before);
  put.mockRestore();
  expect((await tab.play()).view.hand).toHaveLength(12);
});

test("a blocked store, and one from a later release, are each named", async () => {
  const refuse = vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("", "SecurityError");
  });
  await expect(begin()).rejects.toMatchObject({ code: "store_blocked" });
  refuse.mockRestore();
  await begin();
  (await openDB("cardhall", VERSION + 1)).close();
  await expect(myMatches()).rejects.toMatchObject({ code: "store_newer" });
});

test("a second match of a game replaces the first only when asked", async () => {
  const first = await begin();
  await expect(begin()).rejects.toMatchObject({ code: "match_in_progress" });
  expect((await myMatches()).map(({ id }) => id)).toEqual([first]);
  const second = await begin(true);
  expect((await myMatches()).map(({ id }) => id)).toEqual([second]);
});

test("a match is hidden from the next person, and is sent once, as its own player, when the hall answers", async () => {
  const id = await finish();
  become(BO);
  await sendFinished();
  expect([await readMatch(id), await myMatches(), received]).toEqual([undefined, [], []]);

  become(ADA);
  vi.mocked(api.POST).mockRejectedValueOnce(new TypeError("Failed to fetch"));
  await expect(sendFinished()).rejects.toMatchObject({ code: "offline" });
  await sendFinished();
  await sendFinished();
  expect(received).toMatchObject([{ player: "ada", seat: 0, record: { status: "finished" } }]);

  become(BO);
  await sendFinished();
  expect(await allMatches()).toEqual([]);
});

test("the next person is asked before turning offline play off deletes an unfinished match", async () => {
  await begin();
  become(BO);
  offlinePlay.update({ used: true });
  onTestFinished(() => offlinePlay.update({ used: false }));
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("caches", { delete: vi.fn() });
  vi.stubGlobal("navigator", { serviceWorker: {} });
  const client = new QueryClient();
  const { unmount } = render(
    inApp(createElement(QueryClientProvider, { client }, createElement(OfflineSwitch))),
  );
  await waitFor(() => expect(client.getQueryCache().getAll()[0].state.data).toBeDefined());
  await act(() => new Promise((resume) => setTimeout(resume)));
  fireEvent.click(screen.getByRole("switch"));
  expect(screen.getByRole("dialog").textContent).toContain(
    "Unfinished matches on this device will be deleted.",
  );
  unmount();
  expect(await allMatches()).toHaveLength(1);
});

test("a match that the hall refuses is kept, with the cause", async () => {
  const id = await finish();
  vi.mocked(api.POST).mockResolvedValue(answer(422, { code: "invalid_record", detail: "record: totals" }));
  await sendFinished();
  await sendFinished();
  expect([(await readMatch(id)).sent, vi.mocked(api.POST).mock.calls.length]).toEqual(["record: totals", 1]);
});

test("a record that the hall fails on holds up no other, and with the switch off none is kept once sent", async () => {
  const [first] = [await finish(), await finish()];
  offlinePlay.update({ on: false });
  vi.mocked(api.POST).mockResolvedValueOnce(answer(500, {}));
  await expect(sendFinished()).rejects.toMatchObject({ status: 500 });
  expect([received.length, await allMatches()]).toMatchObject([1, [{ id: first, sent: false }]]);
});

test("a visitor's match follows them as they become a guest and sign in, and no further", async () => {
  become(null);
  const id = await begin();
  become(GUEST);
  expectMerge();
  become(ADA);
  expect(await readMatch(id)).toBeDefined();
  for (const next of [null, BO]) {
    become(next);
    expect(await readMatch(id)).toBeUndefined();
  }
});

test.each([
  ["is forgotten", null],
  ["signs up instead", { ...GUEST, id: "second guest", guest: false }],
])("a guest who fails to sign in and then %s leaves nothing to the next player", async (_, player) => {
  become({ ...GUEST, id: "second guest" });
  const id = await begin();
  expectMerge();
  remember({ player });
  become(BO);
  expect(await readMatch(id)).toBeUndefined();
});

test.each(readdirSync("fixtures/stores"))("the store %s opens whole, and its matches go on", async (name) => {
  const { version, matches, reviews } = JSON.parse(readFileSync(`fixtures/stores/${name}`, "utf8"));
  const database = await openDB("cardhall", version, {
    upgrade(empty) {
      const tables = [
        empty.createObjectStore("matches", { keyPath: "id" }),
        empty.createObjectStore("reviews"),
      ];
      for (const match of matches) tables[0].add(match);
      for (const [id, review] of Object.entries(reviews)) tables[1].add(review, id);
    },
  });
  database.close();

  expect(await myMatches()).toHaveLength(7);
  for (const { id, position, ending, take_backs } of matches) {
    const tab = open(id);
    const { seats, ...shown } = position.match;
    expect(await tab.myTurn()).toMatchObject({ ...shown, take_backs });
    await vi.waitFor(async () => expect((await readMatch(id)).build).toBe(BUILD));
    if (ending) expect((await reviewOf(await readMatch(id))).review).toEqual(reviews[id].review);
    else await tab.play();
  }
  await sendFinished();
  expect(received).toMatchObject(matches.flatMap(({ ending }) => ending ?? []));
});
