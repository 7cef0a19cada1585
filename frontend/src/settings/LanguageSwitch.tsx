import { useLingui } from "@lingui/react";
import { Button } from "../ui/Button";
import { settings } from "./settings";

/** Names the other language in that language, so that its reader can find it. */
export function LanguageSwitch() {
  const chinese = useLingui().i18n.locale === "zh";
  return (
    <Button
      kind="quiet"
      lang={chinese ? "en" : "zh-Hans"}
      onClick={() => settings.update({ language: chinese ? "en" : "zh" })}
    >
      {chinese ? "English" : "中文"}
    </Button>
  );
}
