import { expect, test } from "vitest";
import { stripMarks } from "../lib/text";
import { resultName } from "./seats";

const named = (occupant) =>
  stripMarks(
    resultName({ seat: null, seats: [{ name: "Hana", credited: true, former: [], ...occupant }] }, 0),
  );

test("a result is named for a person only if it counts as theirs", () => {
  expect(named({})).toBe("Hana");
  expect(named({ left: true, credited: false })).toBe("The computer in Hana's seat");
  expect(named({ credited: false })).toBe("The computer in Hana's seat");
  expect(named({ credited: false, former: [{ name: "Bo", until: 9 }] })).toBe("Bo, then Hana");
});

test.each(["You", "guest 2", "你", "游客3"])(
  "a player called %s cannot pass for one of our own names",
  (name) => {
    expect(named({ name })).toBe(`“${name}”`);
  },
);
