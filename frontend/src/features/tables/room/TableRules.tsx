import { t } from "@lingui/core/macro";
import { useState } from "react";
import { api } from "../../../api/client";
import { useChoices } from "../../../games/choices";
import { GameChooser } from "../../../games/RuleChooser";
import { gameNamed } from "../../../games/registry";
import type { Game } from "../../../table/game";
import { chosenValue, type Options, type Setup } from "../../../table/options";
import { RulesDialog } from "../../../table/screen/RulesDialog";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { rulesBody, TableChooser } from "../TableChooser";
import { may, rulesAt, type Table, tablePath } from "../tables";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";

const MOST_SHOWN_AT_ONCE = 3;

/** Names the rules in force. Anyone can read them, and the host can change them. */
export function TableRules({ table, withGame }: { table: Table; withGame?: boolean }) {
  const [dialog, setDialog] = useState<"read" | "change" | null>(null);
  const game = gameNamed(table.game);
  if (!game) return null;
  const hosting = may(table, "set_rules");
  const close = () => setDialog(null);
  return (
    <>
      <div className="table-rules">
        <p role="status">
          {withGame && <span className="table-game">{game.title()}</span>} {rulesAt(table)}
        </p>
        <div className="row">
          <Button onClick={() => setDialog("read")}>{t`Rules`}</Button>
          {hosting && <Button onClick={() => setDialog("change")}>{t`Change`}</Button>}
        </div>
        {dialog === "read" && (
          <RulesDialog game={game} options={table.options} seats={table.size} onClose={close} />
        )}
        {dialog === "change" && <Change table={table} current={game} onClose={close} />}
      </div>
      <Differences game={game} options={table.options} />
    </>
  );
}

/** Explains each rule that is not the usual one, since its short name means little to a beginner. */
function Differences({ game, options }: { game: Game; options: Options }) {
  const [, ...rules] = game.options();
  const sentences = rules.flatMap((rule) => {
    const chosen = rule.values.find(({ value }) => value === chosenValue(rule, options));
    if (!chosen || chosen.value === rule.default) return [];
    const [name, about] = [chosen.summary ?? chosen.label, rule.about ?? ""];
    return chosen.about ?? t`${name}. ${about}`;
  });
  if (!sentences.length) return null;
  const title = t`Unlike the usual rules:`;
  const text = <span className="soft">{sentences.join(" ")}</span>;
  // A long explanation would push the seats off a phone's screen.
  return sentences.length > MOST_SHOWN_AT_ONCE ? (
    <details className="small">
      <summary>{title}</summary>
      {text}
    </details>
  ) : (
    <p className="small">
      {title} {text}
    </p>
  );
}

function Change({ table, current, onClose }: { table: Table; current: Game; onClose: () => void }) {
  const [game, setGame] = useState(current);
  const [drafts, setDrafts] = useState<Record<string, Setup>>({
    [current.name]: { options: table.options, seats: table.size },
  });
  const [rated, setRated] = useState(table.rated);
  const [last, remember] = useChoices(game);
  const seats = Math.max(table.size, Math.min(...game.seatCounts));
  const chosen = drafts[game.name] ?? { options: last.options, seats };
  const { send, busy } = useRequest((accepted) => {
    refreshTable();
    if (!accepted) return;
    if (!rated) remember({ options: chosen.options });
    onClose();
  });
  const body = rulesBody(game, chosen, rated);
  const save = () => send(api.PUT("/api/v1/tables/{code}/rules", { ...tablePath(table.code), body }));
  return (
    <Dialog
      title={t`Game and rules`}
      onClose={onClose}
      actions={<Button kind="primary" busy={busy} onClick={save}>{t`Use these rules`}</Button>}
    >
      <GameChooser game={game} onChange={setGame} />
      <TableChooser
        {...{ game, chosen, rated }}
        onRated={setRated}
        seated={table.seats.length}
        onChange={(part) => setDrafts({ ...drafts, [game.name]: { ...chosen, ...part } })}
      />
    </Dialog>
  );
}
