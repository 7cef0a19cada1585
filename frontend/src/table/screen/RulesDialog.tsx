import "./steps.css";
import { t } from "@lingui/core/macro";
import { lazy, Suspense, useState } from "react";
import { Loading } from "../../shell/placeholders";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type Game, useGameUI } from "../game";
import { rulesInFull, type Setup, withDefaults } from "../options";

const RuleBook = lazy(async () => ({ default: (await import("./RuleBook")).RuleBook }));

export function Steps({ game }: { game: Game }) {
  return (
    <ol className="steps plain-list">
      {game.steps().map((step) => (
        <li key={step.title}>
          <b>{step.title}</b> <span className="soft">{step.text}</span>
        </li>
      ))}
    </ol>
  );
}

/** The game in three steps, and then under the rules in force. The full rules open in the same dialog. */
export function RulesDialog({ game, onClose, ...ruled }: Setup & { game: Game; onClose: () => void }) {
  const [full, setFull] = useState(false);
  return (
    <Dialog title={game.title()} onClose={onClose} wide>
      <Steps game={game} />
      <Button onClick={() => setFull(!full)}>{full ? t`Short rules` : t`Full rules`}</Button>
      <Suspense fallback={<Loading />}>
        {full ? <RuleBook game={game} /> : <Rules game={game} {...ruled} />}
      </Suspense>
    </Dialog>
  );
}

function Rules({ game, ...ruled }: Setup & { game: Game }) {
  const ui = useGameUI(game);
  return (
    <>
      <p className="rules-in-force">{rulesInFull(game, ruled.options)}</p>
      <ui.Rules seats={ruled.seats} options={withDefaults(game, ruled.options)} />
    </>
  );
}
