import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Match } from "../../api/types";
import { settings, useSettings } from "../../settings/settings";
import { announce } from "../../ui/Announcer";
import type { GameUI } from "../game";

/** Shows at most one new tip for each decision, and each tip only once. */
export function useTip(game: GameUI, match: Match) {
  const { tips, tipsSeen } = useSettings();
  const [shown, setShown] = useState<{ name: string; step: number } | null>(null);
  const deciding = tips && match.legal_moves.length > 0;
  const unseen = Object.entries(deciding ? game.tips(match) : {})
    .flatMap(([name, tip]) => (tip ? { ...tip, name: `${match.game}/${name}` } : []))
    .filter(({ name }) => !tipsSeen.includes(name));
  if (unseen[0] && !shown) setShown({ name: unseen[0].name, step: match.step });
  const passed = shown && shown.step !== match.step;
  const tip = passed ? undefined : unseen.find(({ name }) => name === shown?.name);
  const text = tip?.text;

  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  useEffect(() => {
    if (!passed) return;
    settings.update({ tipsSeen: [...new Set([...settings.get().tipsSeen, shown.name])] });
    setShown(null);
  }, [passed, shown]);

  return tip ? { line: <Tip text={tip.text} />, about: tip.about } : {};
}

function Tip({ text }: { text: string }) {
  return (
    <span role="note" className="tip" aria-label={t`Tip`}>
      {text} <button type="button" onClick={() => settings.update({ tips: false })}>{t`No more tips`}</button>
    </span>
  );
}
