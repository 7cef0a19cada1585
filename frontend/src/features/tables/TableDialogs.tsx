import { plural, t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { explain } from "../../api/wording";
import { useChoices } from "../../games/choices";
import { GameChooser } from "../../games/RuleChooser";
import { games } from "../../games/registry";
import { useLateNavigate } from "../../lib/useLateNavigate";
import type { Game } from "../../table/game";
import { rulesInFull } from "../../table/options";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/forms";
import { PaceChoice } from "./Clock";
import { NameForm } from "./NameForm";
import { TableNameField } from "./room/TableName";
import { rulesBody, TableChooser } from "./TableChooser";
import { fetchTable, refusals } from "./tables";

export function OpenTable({ only, onClose }: { only?: Game; onClose: () => void }) {
  const navigate = useLateNavigate();
  const [game, setGame] = useState((only ?? games[0]) as Game);
  const [chosen, choose] = useChoices(game);
  const [rated, setRated] = useState(false);
  const [seconds, setSeconds] = useState<number | null>(null);
  const [name, setName] = useState("");
  const byDay = seconds && { turn_seconds: seconds, name: name.trim() || null, starts_when_full: true };
  const body = { ...rulesBody(game, chosen, rated), ...(byDay || {}) };
  async function open() {
    navigate(`/t/${(await unwrap(api.POST("/api/v1/tables", { body }))).code}`);
  }
  const seats = plural(body.size, { other: "# seats" });
  return (
    <Dialog title={t`Invite friends`} onClose={onClose}>
      <NameForm action={t`Open the table`} onNamed={open}>
        {!only && <GameChooser game={game} onChange={setGame} />}
        <PaceChoice seconds={seconds} onChange={setSeconds} />
        {seconds && <TableNameField name={name} onChange={setName} />}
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

export function JoinTable({ onClose }: { onClose: () => void }) {
  const navigate = useLateNavigate();
  const [typed, setTyped] = useState("");
  const { mutate, reset, error, isPending } = useMutation({
    // A pasted link may be to one seat, whose secret follows the # and must stay out of the request's path.
    mutationFn: () => fetchTable(typed.replace(/#.*/, "").trim() || "-"),
    onSuccess: ({ code }) => navigate(`/t/${code}${typed.match(/#\S*/) ?? ""}`),
  });
  return (
    <Dialog title={t`Join by code`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <Field
          label={t`Code or link`}
          error={error ? explain(error, refusals) : undefined}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            reset();
          }}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          required
          data-autofocus
        />
        <Button kind="primary" type="submit" busy={isPending}>{t`Find the table`}</Button>
      </form>
    </Dialog>
  );
}
