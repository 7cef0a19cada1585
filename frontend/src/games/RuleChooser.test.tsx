import { fireEvent, render, screen, within } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { inApp } from "../../fixtures/table";
import { RuleChooser } from "./RuleChooser";
import { gameNamed } from "./registry";

const definitions = Object.values(
  import.meta.glob("./*/definition.ts", { eager: true, import: "definition" }),
);

describe.each(definitions)("$name", ({ name, seatCounts, options, presets }) => {
  function choose(chosen = {}) {
    const onChange = vi.fn();
    render(
      inApp(
        <RuleChooser game={gameNamed(name)} chosen={{ options: chosen, seats: 4 }} onChange={onChange} />,
      ),
    );
    return onChange;
  }

  test("each of the server's seat counts and option values can be chosen, and has words", () => {
    const onChange = choose();
    const seats = within(screen.getByRole("group", { name: "Seats" })).getAllByRole("radio");
    expect(seats.map((radio) => Number(radio.parentElement.textContent))).toEqual(seatCounts);
    for (const radio of document.querySelectorAll("[type=radio]")) fireEvent.click(radio);
    for (const { value, parentElement: select } of document.querySelectorAll("option"))
      fireEvent.change(select, { target: { value } });
    for (const [option, { default: usual, values }] of Object.entries(options)) {
      const chosen = onChange.mock.calls.map(([part]) => part.options?.[option] ?? usual);
      expect(new Set(chosen), option).toEqual(new Set(values));
    }
    for (const label of document.querySelectorAll("label, option")) expect(label.textContent).not.toBe("");
  });

  test.each(Object.entries(presets))(
    "the %s preset is the server's, and keeps the length",
    (preset, changes) => {
      const onChange = choose({ deals: 2 });
      const choices = within(screen.getByRole("group", { name: "Rules" }));
      fireEvent.click(choices.getByRole("radio", { name: new RegExp(preset, "i") }));
      expect(onChange).toHaveBeenCalledExactlyOnceWith({ options: { ...changes, deals: 2 } });
    },
  );
});
