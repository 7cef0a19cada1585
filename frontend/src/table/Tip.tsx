import "./tip.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Match } from "../api/types";
import { settings, useSettings } from "../settings/settings";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import type { LoadedGame } from "./game";

/** At most one new tip for each decision, once. It stays until closed or the next decision, so a tap never resizes the table. */
export function Tip({ game, match }: { game: LoadedGame; match: Match }) {
  const { tips, tipsSeen } = useSettings();
  const [shown, setShown] = useState<{ name: string; decision: Match } | null>(null);
  const unseen = (decision: Match) =>
    Object.entries(tips && match.status === "playing" ? game.tips(decision) : {})
      .map(([name, text]) => ({ name: `${match.game}/${name}`, text }))
      .filter(({ name, text }) => text && !tipsSeen.includes(name));
  const deciding = match.legal_moves.length > 0;
  const [next] = deciding && !shown ? unseen(match) : [];
  if (next) setShown({ name: next.name, decision: match });
  const text = shown && unseen(shown.decision).find(({ name }) => name === shown.name)?.text;
  const passed = shown && deciding && shown.decision.step !== match.step;

  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  useEffect(() => {
    if (!passed) return;
    markSeen(shown.name);
    setShown(null);
  }, [passed, shown]);

  if (!text) return null;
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
