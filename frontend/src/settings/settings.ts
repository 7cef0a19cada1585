import { i18n } from "@lingui/core";
import { SavedStore, useStore } from "./store";

export type Language = "en" | "zh";
export type Speed = "relaxed" | "brisk" | "instant";

export interface Settings {
  language: Language;
  speed: Speed;
  fourColour: boolean;
  large: boolean;
  sounds: boolean;
  shortcuts: boolean;
  tips: boolean;
  /** The tips that have been shown, each as "game/tip". */
  tipsSeen: string[];
  /** By game, whether its forced moves are made for the player. */
  automatic: Record<string, boolean>;
}

function browserLanguage(): Language {
  const known = globalThis.navigator?.languages?.find((tag) => /^(en|zh)\b/i.test(tag));
  return known?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export const settings = new SavedStore<Settings>("settings", {
  language: browserLanguage(),
  speed: "brisk",
  fourColour: false,
  large: false,
  sounds: true,
  shortcuts: true,
  tips: true,
  tipsSeen: [],
  automatic: {},
});

export const useSettings = () => useStore(settings);

/** Keeps the language and the document's own attributes in step with the settings. */
export function applySettings() {
  const apply = () => {
    const { language, fourColour, large } = settings.get();
    const chinese = language === "zh";
    const locale = chinese ? "zh" : "en";
    // The browser's own variety of the language decides the order of a date and the hours of a clock.
    const variety = navigator.languages.find((tag) => new RegExp(`^${locale}-[A-Z]{2}$`).test(tag)) ?? locale;
    if (i18n.locale !== locale) i18n.activate(locale, [variety]);
    document.documentElement.lang = chinese ? "zh-Hans" : "en";
    document.documentElement.toggleAttribute("data-four-colour", fourColour);
    document.documentElement.toggleAttribute("data-large", large);
  };
  apply();
  settings.subscribe(apply);
}
