import { cleanup, screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { button, card, press, sitDown, text, wait } from "../../../fixtures/table";

const tip = () => text("[role=note]");

test("tips come at their moment, once each, until they are turned off", async () => {
  const source = await sitDown("sevens");
  await wait(100);
  for (const place of [tip(), text("[role=log]")]) expect(place).toContain("Be the first with no cards.");
  await press(card(source.next.card));
  expect(text("main")).not.toContain("Be the first with no cards.");
  cleanup();

  await sitDown("liverpool");
  expect(tip()).toContain("A set is cards of one rank");
  await press(button(/^Take/));
  expect(tip()).toContain("End each turn with a discard.");
  await press(button("No more tips"));
  cleanup();

  await sitDown("liverpool", ({ type }) => type === "buy");
  expect(tip()).toBe("");
  await press(button("Menu"));
  await press(button("Settings"));
  await press(screen.getByRole("switch", { name: "Tips for newcomers" }));
  expect(tip()).toContain("A set is cards of one rank");
});

test("a forced move is made for a player who asks, but not while the switches are open", async () => {
  const source = await sitDown("sevens", ({ type }) => type === "knock");
  await press(button("Automatic moves"));
  await press(screen.getByRole("switch", { name: "Play my forced moves" }));
  await wait(5000);
  expect(source.sent).toEqual([]);
  await press(button("Close"));
  expect(source.sent[0]).toEqual({ type: "knock" });
});

test("a hint is asked for once, marks its move, and goes when the step is over", async () => {
  const source = await sitDown("sevens");
  const move = source.next;
  source.hint.mockResolvedValue({
    step: source.match.step,
    move,
    reason: { code: "opens_nothing", params: {} },
  });
  for (const _ of ["first", "second"]) {
    await press(button("Hint"));
    await wait(1);
  }
  expect([source.hint.mock.calls.length, card(move.card).dataset.suggested]).toEqual([1, "true"]);
  await press(card(move.card));
  expect(document.querySelector(".hint-line, [data-suggested]")).toBeNull();
});

test("a wake lock that was refused is asked for again at the next tap, and is given up after ten idle minutes", async () => {
  const release = vi.fn();
  const request = vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue({ release });
  Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
  onTestFinished(() => delete navigator.wakeLock);
  await sitDown("sevens");
  expect(request).toHaveBeenCalledTimes(1);
  await press(button("Menu"));
  expect([request.mock.calls.length, release.mock.calls.length]).toEqual([2, 0]);
  await wait(10 * 60_000);
  expect(release).toHaveBeenCalledTimes(1);
});
