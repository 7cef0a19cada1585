import { i18n } from "@lingui/core";
import { act, render, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { inApp, press } from "../../fixtures/table";
import LANGUAGES from "../locales/languages.json";
import { LanguageSwitch } from "./LanguageSwitch";
import { chosenLanguage, settings } from "./settings";

test("the switch goes through every language by its own name, and back to English", async () => {
  render(inApp(<LanguageSwitch />));
  const [english, ...others] = Object.entries(LANGUAGES);
  for (const [code, { name, tag }] of [...others, english]) {
    await press(screen.getByRole("button", { name }));
    await act(() => vi.waitFor(() => expect(i18n.locale).toBe(code), 20_000));
    expect(document.documentElement.lang).toBe(tag);
  }
});

test("a stored language that is no longer offered gives English", () => {
  settings.update({ language: "xx" });
  expect(chosenLanguage().code).toBe("en");
});
