import "./steps.css";
import { Suspense } from "react";
import { Loading } from "../../shell/placeholders";
import { Dialog } from "../../ui/Dialog";
import { type Game, useGameUI } from "../game";
import { rulesInFull, type Setup, withDefaults } from "../options";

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

/** The game in three steps, and then in full. */
export function RulesDialog({ game, onClose, ...ruled }: Setup & { game: Game; onClose: () => void }) {
  return (
    <Dialog title={game.title()} onClose={onClose} wide>
      <Steps game={game} />
      <Suspense fallback={<Loading />}>
        <Rules game={game} {...ruled} />
      </Suspense>
    </Dialog>
  );
}

export function Rules({ game, ...ruled }: Setup & { game: Game }) {
  const ui = useGameUI(game);
  return (
    <>
      <p className="rules-in-force">{rulesInFull(game, ruled.options)}</p>
      <ui.Rules seats={ruled.seats} options={withDefaults(game, ruled.options)} />
    </>
  );
}
