import { useLingui } from "@lingui/react";
import LANGUAGES from "../locales/languages.json";
import { Button } from "../ui/Button";
import { type Language, settings } from "./settings";

/** Switches to the next language. It is named in that language, so that its reader can find it. */
export function LanguageSwitch() {
  const codes = Object.keys(LANGUAGES);
  const language = codes[(codes.indexOf(useLingui().i18n.locale) + 1) % codes.length] as Language;
  return (
    <Button kind="quiet" lang={LANGUAGES[language].tag} onClick={() => settings.update({ language })}>
      {LANGUAGES[language].name}
    </Button>
  );
}
