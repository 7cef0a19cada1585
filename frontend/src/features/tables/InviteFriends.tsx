import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { useChoices } from "../../games/choices";
import { GameChooser } from "../../games/RuleChooser";
import { games } from "../../games/registry";
import { useLateNavigate } from "../../lib/useLateNavigate";
import type { Game } from "../../table/game";
import { rulesInFull } from "../../table/options";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/forms";
import { PaceChoice } from "./Clock";
import { NameForm } from "./NameForm";
import { rulesBody, TableChooser } from "./TableChooser";
import { nameField } from "./TableName";

export function InviteFriends({ only, onClose }: { only?: Game; onClose: () => void }) {
  const navigate = useLateNavigate();
  const [game, setGame] = useState((only ?? games[0]) as Game);
  const [chosen, choose] = useChoices(game);
  const [rated, setRated] = useState(false);
  const [seconds, setSeconds] = useState<number | null>(null);
  const [name, setName] = useState("");
  const byDay = seconds && { turn_seconds: seconds, name: name.trim() || null, starts_when_full: true };
  const body = { ...rulesBody(game, chosen, rated), ...(byDay || {}) };
  async function make() {
    navigate(`/t/${(await unwrap(api.POST("/api/v1/tables", { body }))).code}`);
  }
  const seats = plural(body.size, { other: "# seats" });
  return (
    <Dialog title={t`Invite friends`} onClose={onClose}>
      <NameForm action={t`Make the table`} onNamed={make}>
        {!only && <GameChooser game={game} onChange={setGame} />}
        <PaceChoice seconds={seconds} onChange={setSeconds} />
        {seconds && <Field {...nameField()} value={name} onChange={({ target }) => setName(target.value)} />}
        <details>
          <summary>{`${rated ? t`Rated` : rulesInFull(game, chosen.options)} · ${seats}`}</summary>
          <div className="stack">
            <TableChooser {...{ game, chosen, rated }} onChange={choose} onRated={setRated} />
          </div>
        </details>
      </NameForm>
    </Dialog>
  );
}
