import "./steps.css";
import { Suspense } from "react";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/states";
import type { Game } from "./game";
import { useGame } from "./registry";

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
export function RulesDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  return (
    <Dialog title={game.title()} onClose={onClose} wide>
      <Steps game={game} />
      <Suspense fallback={<Loading />}>
        <Rules name={game.name} />
      </Suspense>
    </Dialog>
  );
}

function Rules({ name }: { name: string }) {
  const game = useGame(name);
  return <game.Rules />;
}
