import { i18n } from "@lingui/core";
import { SavedStore, useStore } from "./store";

export type Language = "en" | "zh";
export type Speed = "relaxed" | "brisk" | "instant";

export interface Settings {
  language: Language;
  speed: Speed;
  fourColour: boolean;
  shortcuts: boolean;
}

function browserLanguage(): Language {
  const known = globalThis.navigator?.languages?.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export const settings = new SavedStore<Settings>("settings", {
  language: browserLanguage(),
  speed: "brisk",
  fourColour: false,
  shortcuts: true,
});

export const useSettings = () => useStore(settings);

/** Keeps the language and the document's own attributes in step with the settings. */
export function applySettings() {
  const apply = () => {
    const { language, fourColour } = settings.get();
    const chinese = language === "zh";
    i18n.activate(chinese ? "zh" : "en");
    document.documentElement.lang = chinese ? "zh-Hans" : "en";
    document.documentElement.toggleAttribute("data-four-colour", fourColour);
  };
  apply();
  settings.subscribe(apply);
}
