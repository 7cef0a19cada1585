import "./table.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Link } from "wouter";
import type { Move } from "../../api/types";
import { LanguageSwitch } from "../../settings/LanguageSwitch";
import { settings, useSettings } from "../../settings/settings";
import { SettingsDialog } from "../../shell/SettingsDialog";
import { announce } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ignorePresses } from "../../ui/doubleTap";
import { Icon } from "../../ui/Icon";
import { usePageFocus } from "../../ui/page";
import { describeTable } from "../feedback/narration";
import { TableContext, type TableState } from "../kit/context";
import { Flights } from "../kit/Flights";
import { Shortcut } from "../kit/Shortcut";
import { rulesInBrief } from "../options";
import { ScoreSheet } from "../scores/ScoreSheet";
import { takeBackCount } from "../words";
import { Moves } from "./Moves";
import { Rail, useRail } from "./Rail";
import { RulesDialog } from "./RulesDialog";

export interface Slots {
  /** Buttons that stay in the header at every size. A phone has room for two small ones. */
  tools?: ReactNode;
  /** More buttons for the menu, which closes when one is pressed. */
  menu?: ReactNode;
  /** A strip under the header. The table shrinks to make room. */
  notice?: ReactNode;
  /** A strip under the table, such as a replay's controls. */
  footer?: ReactNode;
  /** The chat, for the foot of the side rail. */
  chat?: ReactNode;
  /** A few more words for the header. */
  remark?: string | false;
  /** Where the back arrow leads. */
  back?: string;
}

const OPENING_ENTRIES = 8;

type DialogName = "menu" | "scores" | "moves" | "rules" | "settings";

/** Draws one position on a whole screen, with its header, menu and side rail. `LiveTable` and `StudyTable` use it. */
export function TableScreen({
  game,
  tools,
  menu,
  notice,
  footer,
  chat,
  remark,
  back = "/",
  ...table
}: TableState & Slots) {
  const { match, log } = table;
  const rail = useRail();
  const main = usePageFocus();
  const decision = match.legal_moves.length > 0 && table.play ? match.step : null;
  // Each new decision ignores presses briefly, except after a call such as Macao's, which a quick play should follow.
  const { seat, move } = log.at(-1) ?? {};
  const carriesOn = !!move && seat === match.seat && !!game.movesAfter?.(match, move as Move).length;
  const lastDecision = useRef<number>(null);
  useLayoutEffect(() => {
    if (decision === null) return;
    if (!carriesOn || lastDecision.current !== decision - 1) ignorePresses(main.current);
    lastDecision.current = decision;
  }, [decision, carriesOn, main]);
  // Court figures are fetched only once there is a hand to play, so that they never delay it.
  const [artAllowed, allowArt] = useState(false);
  if (!artAllowed && (!table.play || match.legal_moves.length > 0 || match.seq > OPENING_ENTRIES))
    allowArt(true);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const { sounds } = useSettings();
  const mute = { label: sounds ? t`Mute` : t`Unmute`, press: () => settings.update({ sounds: !sounds }) };
  const close = () => setDialog(null);
  const titles = { scores: t`Scores`, rules: t`Rules`, moves: t`Moves so far`, settings: t`Settings` };
  const opener = (name: keyof typeof titles, kind?: "quiet") => (
    <Button kind={kind} onClick={() => setDialog(name)}>
      {titles[name]}
    </Button>
  );

  return (
    <div className="table-screen" data-art={artAllowed || undefined}>
      <header className="table-head">
        <Link href={back} className="button quiet" aria-label={t`Leave the table`}>
          <Icon name="back" />
        </Link>
        <h1>
          {game.title()}{" "}
          <span>
            {[
              match.kind === "daily" && t`Daily`,
              match.rated && t`Rated`,
              match.kind === "device" && !table.play && t`From a device`,
              game.progress(match),
              match.take_backs > 0 && takeBackCount(match.take_backs),
              rulesInBrief(game, match.options),
              remark,
            ]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </h1>
        <Shortcut letter="S" className="table-read-out" onClick={() => announce(describeTable(game, match))}>
          {t`Read out the table`}
        </Shortcut>
        {tools}
        <div className="table-shortcuts">
          {!rail && opener("scores", "quiet")}
          {opener("rules", "quiet")}
          <LanguageSwitch />
          {table.play && (
            <Button kind="quiet" aria-label={mute.label} onClick={mute.press}>
              <Icon name={sounds ? "sound" : "muted"} />
            </Button>
          )}
        </div>
        <Button kind="quiet" aria-label={t`Menu`} onClick={() => setDialog("menu")}>
          <Icon name="menu" />
        </Button>
      </header>
      <main ref={main} tabIndex={-1} data-seq={match.seq}>
        {notice}
        <Flights match={match} log={log} flights={game.flights}>
          <TableContext value={{ game, ...table }}>
            <game.Table key={match.id} {...table} />
          </TableContext>
        </Flights>
        {footer}
      </main>
      {rail && <Rail {...{ game, match, log, chat }} />}

      {dialog === "menu" && (
        <Dialog title={t`Menu`} onClose={close}>
          {/* biome-ignore lint/a11y: this only hears the presses of the buttons inside it */}
          <div className="table-menu" onClick={() => setDialog((now) => (now === "menu" ? null : now))}>
            {opener("scores")}
            {opener("rules")}
            {opener("moves")}
            {opener("settings")}
            {menu}
            {table.play && <Button onClick={mute.press}>{mute.label}</Button>}
            <LanguageSwitch />
          </div>
        </Dialog>
      )}
      {dialog === "scores" && (
        <Dialog title={titles.scores} onClose={close}>
          <ScoreSheet game={game} match={match} />
          <details className="small soft">
            <summary>{t`Commitment`}</summary>
            <p>{t`This fingerprint of the shuffles was fixed before the first move. The replay shows how to check it.`}</p>
            <code>{match.commitment}</code>
          </details>
        </Dialog>
      )}
      {dialog === "rules" && (
        <RulesDialog game={game} options={match.options} seats={match.seats.length} onClose={close} />
      )}
      {dialog === "moves" && (
        <Dialog title={titles.moves} onClose={close}>
          <Moves {...{ game, match, log }} />
        </Dialog>
      )}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </div>
  );
}
