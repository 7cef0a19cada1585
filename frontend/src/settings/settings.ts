import { SavedStore, useStore } from "../lib/store";
import LANGUAGES from "../locales/languages.json";

export type Language = keyof typeof LANGUAGES;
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
  /** Whether a move that leaves nothing to decide is made for the player. */
  forcedMoves: boolean;
  /** Each game's other automatic moves, as "game/name". */
  automatic: Record<string, boolean>;
  /** Whether a review keeps its better moves back, until each has been tried. */
  hideAnswers: boolean;
}

const isLanguage = (code: string): code is Language => code in LANGUAGES;

export const settings = new SavedStore<Settings>("settings", {
  language: navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isLanguage) ?? "en",
  speed: "brisk",
  fourColour: false,
  large: false,
  sounds: true,
  shortcuts: true,
  tips: true,
  tipsSeen: [],
  forcedMoves: false,
  automatic: {},
  hideAnswers: false,
});

export const useSettings = () => useStore(settings);

/** The chosen language's row of `languages.json`, with its code. A stored code that has no row gives English. */
export function chosenLanguage() {
  const code = [settings.get().language].find(isLanguage) ?? "en";
  return { code, ...LANGUAGES[code] };
}

/** Keeps the document's own attributes in step with the settings. */
export function applySettings() {
  const apply = () => {
    const { fourColour, large } = settings.get();
    document.documentElement.toggleAttribute("data-four-colour", fourColour);
    document.documentElement.toggleAttribute("data-large", large);
  };
  apply();
  settings.subscribe(apply);
}
