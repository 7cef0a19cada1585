import { fireEvent, screen, within } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { CONTROLS, spoken } from "../../fixtures/controls";
import { press, sitDown, text, wait } from "../../fixtures/table";
import { stripMarks } from "../lib/text";
import { settings } from "../settings/settings";
import * as announcer from "../ui/Announcer";
import { games } from "./registry";

const list = (codes) => codes.map(spoken).join(", ");

const dialog = () => document.querySelector("dialog");

/** How the sentence for an entry starts, after the seat's name. */
const NARRATION = {
  sevens: ({ move }) => move && (move.card ? `played the ${spoken(move.card)}.` : "knocked"),
  liverpool({ kind, seat, move, cards }) {
    const named = spoken(move?.card ?? cards[0] ?? "JK");
    return {
      buy_outcome: `bought the ${named}.`,
      buy: !seat && "asked to buy.",
      pass: !seat && "passed.",
      draw: move?.from === "stock" ? "drew from the stock." : `took the ${named}.`,
      lay_down: "laid down set:",
      add: `added the ${named}`,
      discard: `discarded the ${named}.`,
    }[move?.type ?? kind];
  },
  durak({ kind, move }) {
    const [named, against] = [move?.card ?? "JK", move?.against ?? "JK"].map(spoken);
    return {
      attack: `attacked with the ${named}.`,
      defend: `beat the ${against} with the ${named}.`,
      transfer: `transferred the attack with the ${named}.`,
      take: "chose to take.",
      pass: "passed.",
      bout_beaten: "beat off the attack.",
      bout_taken: "picked up",
    }[move?.type ?? kind];
  },
  president: ({ kind, seat, move }) =>
    ({
      skipped: seat ? "was skipped." : "were skipped.",
      play: `played: ${list(move?.cards ?? [])}.`,
      pass: "passed.",
      give: "gave ",
      tribute: "gave ",
      trick_won: "won the trick.",
    })[move?.type ?? kind],
  cheat: ({ kind, move, cards }) =>
    ({
      claim: "claimed ",
      claimed: "claimed ",
      challenge: `called it, and turned over: ${list(cards)}.`,
      pile_taken: "took the pile.",
    })[move?.type ?? kind],
  macao: ({ move }) =>
    ({
      play: "played",
      draw: "drew.",
      keep: "kept the card.",
      wait: "missed a turn.",
      call: "called Macao!",
    })[move?.type],
};

const TABLES = {
  sevens: "Pot \\d+\\. On the table, .*diamonds: (only the 7|\\d to)",
  liverpool: "Contract: Two sets of 3\\. Stock: \\d+\\. Discards: ",
  durak: "Trumps: \\w+\\. Stock: \\d+\\. Attacker: ",
  president: "(To beat: |A new trick)",
  cheat: "The pile ",
  macao: "On the pile: ",
};

const HOUSE_RULES = ["durak-neighbours", "president-skips", "macao-drawn"];

describe.each([...games.map(({ name }) => name), ...HOUSE_RULES])("%s", (recording) => {
  const [game] = recording.split("-");

  test("a whole match is played by the controls, keeps the focus, and is narrated in order", async () => {
    const announce = vi.spyOn(announcer, "announce");
    settings.update({ tips: false, automatic: { "durak/pass": false } });
    const source = await sitDown(recording);
    const start = source.place;
    while (source.next) {
      if (dialog()) await press(within(dialog()).getByRole("button", { name: "Continue" }));
      const { place, next, sent } = source;
      await CONTROLS[game](next);
      expect(source.place, `${JSON.stringify(sent.at(-1))} for ${JSON.stringify(next)}`).toBeGreaterThan(
        place,
      );
      // After the last move, the result takes the focus.
      if (source.next) expect(document.activeElement.closest("main, dialog")).not.toBeNull();
    }
    const { status, seats } = source.match;
    expect([status, dialog()]).toEqual(["finished", null]);

    const wanted = source.frames.slice(start + 1).flatMap(({ entry }) => {
      const words = entry.seat !== null && NARRATION[game](entry);
      return words ? `${entry.seat ? seats[entry.seat].name : "You"} ${words}` : [];
    });
    const said = announce.mock.calls.map(([line]) => stripMarks(line));
    expect(wanted.length).toBeGreaterThan(15);
    expect(said.reduce((left, line) => left.slice(+line.startsWith(left[0])), wanted)).toEqual([]);
  });

  test("the S key reads out the table, each seat and the whole hand", async () => {
    const { match } = await sitDown(recording);
    await wait(100);
    const last = screen.getByRole("log").lastChild;
    fireEvent.keyDown(window, { key: "s" });
    await wait(100);
    const line = text("[role=log] > :last-child");
    expect(screen.getByRole("log").lastChild).not.toBe(last);
    expect(line).toMatch(new RegExp(`^(Deal|Round) 1 of \\d\\. ${TABLES[game]}`));
    expect(line).toContain(`You: ${match.view.hand.length} cards, `);
    expect(line).toContain(`Your hand: ${list(match.view.hand)}.`);
  });
});
