import { i18n, type Messages } from "@lingui/core";
import { type CompiledMessage, compileMessage } from "@lingui/message-utils/compileMessage";
import { settings } from "./settings";

export type Catalogue = () => Promise<{ messages: Messages }>;

// English is in the source, so it loads with the code that says it. Only Chinese has catalogues.
const catalogues = new Set<Catalogue>([() => import("../locales/zh.po")]);
const compiled = new Map<string, CompiledMessage>();
i18n.setMessagesCompiler((message) => {
  if (!compiled.has(message)) compiled.set(message, compileMessage(message));
  return compiled.get(message) as CompiledMessage;
});
i18n.load("en", {});

const isChinese = () => settings.get().language === "zh";

/** Loads a game's words now if they are needed, and otherwise when the language changes. */
export async function addCatalogue(catalogue: Catalogue) {
  catalogues.add(catalogue);
  if (isChinese()) i18n.load("zh", (await catalogue()).messages);
}

async function activate() {
  const locale = isChinese() ? "zh" : "en";
  if (i18n.locale === locale) return;
  await Promise.all([...catalogues].map(addCatalogue));
  if (isChinese() !== (locale === "zh")) return;
  // The browser's own variety of the language decides the order of a date and the hours of a clock.
  const variety = navigator.languages.find((tag) => new RegExp(`^${locale}-[A-Z]{2}$`).test(tag)) ?? locale;
  i18n.activate(locale, [variety]);
  document.documentElement.lang = isChinese() ? "zh-Hans" : "en";
}

/** Resolves once the chosen language can be shown, and follows later choices. If Chinese cannot load, it is English. */
export function applyLanguage() {
  const apply = () => activate().catch(() => i18n.locale || i18n.activate("en"));
  settings.subscribe(apply);
  return apply();
}
