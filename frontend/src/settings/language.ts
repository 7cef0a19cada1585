import { i18n, type Messages } from "@lingui/core";
import { chosenLanguage, type Language, settings } from "./settings";

export type Catalogue = (language: Language) => Promise<{ messages: Messages }>;

// English is in the source, so it loads with the code that says it. Every other language has catalogues.
const catalogues = new Set<Catalogue>([(language) => import(`../locales/${language}.po`)]);
i18n.load("en", {});

/** Loads a game's words now if they are needed, and otherwise when the language changes. */
export async function addCatalogue(catalogue: Catalogue) {
  catalogues.add(catalogue);
  const { code } = chosenLanguage();
  if (code !== "en") i18n.load(code, (await catalogue(code)).messages);
}

async function activate() {
  const { code, tag } = chosenLanguage();
  if (i18n.locale === code) return;
  await Promise.all([...catalogues].map(addCatalogue));
  if (chosenLanguage().code !== code) return;
  // The browser's regional variant of the language decides the order of a date and the hours of a clock.
  const variety = navigator.languages.find((each) => new RegExp(`^${code}-[A-Z]{2}$`).test(each)) ?? code;
  i18n.activate(code, [variety]);
  document.documentElement.lang = tag;
}

/** Resolves once the chosen language can be shown, and follows later choices. If it cannot load, English is shown. */
export function applyLanguage() {
  const apply = () => activate().catch(() => i18n.locale || i18n.activate("en"));
  settings.subscribe(apply);
  return apply();
}
