import { SavedStore, useStore } from "../lib/store";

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
  /** Whether a move that leaves nothing to decide is made for the player. */
  forcedMoves: boolean;
  /** Each game's other automatic moves, as "game/name". */
  automatic: Record<string, boolean>;
  /** Whether a review keeps its better moves back, until each has been tried. */
  hideAnswers: boolean;
}

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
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
  forcedMoves: false,
  automatic: {},
  hideAnswers: false,
});
// Release 1.0 could only knock for the player.
if (settings.get().automatic.sevens) settings.update({ forcedMoves: true, automatic: {} });

export const useSettings = () => useStore(settings);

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
