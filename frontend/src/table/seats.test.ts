import { i18n } from "@lingui/core";
import { expect, test } from "vitest";
import { stripMarks } from "../lib/text";
import { resultName } from "./seats";

i18n.loadAndActivate({ locale: "en", messages: {} });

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
