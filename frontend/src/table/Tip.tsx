import "./tip.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Match } from "../api/types";
import { useGame } from "../games/registry";
import { settings, useSettings } from "../settings/settings";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";

/** At most one new tip for each decision. It is not shown again once it is closed or the move is made. */
export function Tip({ match }: { match: Match }) {
  const game = useGame(match.game);
  const { tips, tipsSeen } = useSettings();
  const [shown, setShown] = useState<{ name: string; step: number } | null>(null);
  const deciding = tips && match.legal_moves.length > 0;
  const apt = Object.entries(deciding ? game.tips(match) : {})
    .map(([name, text]) => ({ name: `${match.game}/${name}`, text }))
    .filter(({ name, text }) => text && !tipsSeen.includes(name));
  if (apt[0] && !shown) setShown({ name: apt[0].name, step: match.step });
  const text = apt.find(({ name }) => name === shown?.name)?.text;
  const passed = shown && !(deciding && shown.step === match.step);

  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  useEffect(() => {
    if (!passed) return;
    markSeen(shown.name);
    setShown(null);
  }, [passed, shown]);

  if (!text || !shown || passed) return null;
  return (
    <aside className="tip" aria-label={t`Tip`}>
      <p>
        {text}{" "}
        <button type="button" onClick={() => settings.update({ tips: false })}>{t`No more tips`}</button>
      </p>
      <Button onClick={() => markSeen(shown.name)}>{t`Got it`}</Button>
    </aside>
  );
}

const markSeen = (name: string) =>
  settings.update({ tipsSeen: [...new Set([...settings.get().tipsSeen, name])] });
