import "./tile.css";
import { t } from "@lingui/core/macro";
import { type CSSProperties, useEffect, useId, useState } from "react";
import { useMatchesInProgress } from "../../api/matches";
import { Card } from "../../cards/Card";
import { DailyRow } from "../../daily/DailyRow";
import { SavedStore, useStore } from "../../lib/store";
import { useNewMatch } from "../../lobby/useNewMatch";
import type { Game } from "../../table/game";
import { loadUI } from "../../table/game";
import { LEVELS, type Level, levelName } from "../../table/levels";
import { RulesDialog, Steps } from "../../table/RulesDialog";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { loadMatchPage } from "../match/MatchRoute";

const choices = new SavedStore<Record<string, { level: Level; seats: number }>>("choices", {});

/** A game on the home page: what it is, and one tap to deal or resume it. */
export function GameTile({ game }: { game: Game }) {
  const chosen = useStore(choices)[game.name] ?? { level: "medium", seats: game.seatCounts[0] ?? 4 };
  const choose = (part: Partial<typeof chosen>) => choices.update({ [game.name]: { ...chosen, ...part } });
  const { start, busy, prompt } = useNewMatch(game.name, Array(chosen.seats - 1).fill(chosen.level));
  const unfinished = useMatchesInProgress().find(
    (match) => match.game === game.name && match.kind === "solo",
  );
  const [sheet, setSheet] = useState<"rules" | "options" | null>(null);
  const close = () => setSheet(null);
  const heading = useId();
  const title = game.title();

  // The table's code loads while the server deals.
  useEffect(() => {
    if (busy) Promise.allSettled([loadMatchPage(), loadUI(game)]);
  }, [busy, game]);

  const options = (
    <div className="tile-choices">
      <Choice
        label={t`Computer players`}
        value={chosen.level}
        onChange={(level) => choose({ level })}
        options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
      />
      {game.seatCounts.length > 1 && (
        <Choice
          label={t`Seats`}
          value={chosen.seats}
          onChange={(seats) => choose({ seats })}
          options={[...game.seatCounts].sort().map((value) => ({ value, label: value }))}
        />
      )}
    </div>
  );
  const [level, seats] = [levelName(chosen.level), chosen.seats];

  return (
    <section className="tile panel" aria-labelledby={heading}>
      <div className="tile-head">
        <div>
          <h2 id={heading}>{title}</h2>
          <p className="small soft">{game.blurb()}</p>
        </div>
        <div className="emblem" aria-hidden="true">
          {game.emblem.map((card, place) => (
            <Card key={card} card={card} style={{ "--place": place - 1 } as CSSProperties} />
          ))}
        </div>
      </div>
      {options}
      <div className="tile-actions">
        {unfinished && (
          <LinkButton href={`/matches/${unfinished.id}`} kind="primary">
            {t`Resume`} <span className="small">{game.progress(unfinished.deal)}</span>
          </LinkButton>
        )}
        <Button kind={unfinished ? "plain" : "primary"} busy={busy} onClick={start}>
          {unfinished ? t`New match` : t`Play ${title}`}
        </Button>
      </div>
      <DailyRow game={game.name} />
      <Steps game={game} />
      <div className="tile-links">
        <Button kind="quiet" onClick={() => setSheet("rules")}>{t`Full rules`}</Button>
        <Button kind="quiet" className="tile-options" onClick={() => setSheet("options")}>
          <Icon name="settings" />
          {t`${level}, ${seats} seats`}
        </Button>
      </div>
      {prompt}
      {sheet === "options" && (
        <Dialog
          title={title}
          onClose={close}
          actions={<Button kind="primary" onClick={close}>{t`Done`}</Button>}
        >
          {options}
        </Dialog>
      )}
      {sheet === "rules" && <RulesDialog game={game} onClose={close} />}
    </section>
  );
}
