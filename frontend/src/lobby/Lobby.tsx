import "./lobby.css";
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { api } from "../api/client";
import { answer } from "../api/problem";
import { explain } from "../api/wording";
import { games } from "../games/registry";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, Field } from "../ui/forms";
import { MyTables } from "./MyTables";
import { NameForm } from "./NameForm";
import { fetchTable, refusals, type Table } from "./tables";

/** On the home page: the way to a new table, to a friend's, and back to my own. */
export function Lobby() {
  const [asking, setAsking] = useState<"open" | "join" | null>(null);
  const close = () => setAsking(null);
  return (
    <section className="friends" aria-label={t`Tables with friends`}>
      <div className="friends-actions">
        <Button onClick={() => setAsking("open")}>{t`Invite friends`}</Button>
        <Button onClick={() => setAsking("join")}>{t`Join by code`}</Button>
      </div>
      <MyTables />
      {asking === "open" && <OpenTable onClose={close} />}
      {asking === "join" && <JoinTable onClose={close} />}
    </section>
  );
}

function OpenTable({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
  const [game, setGame] = useState(games[0]?.name as Table["game"]);
  async function open() {
    const { code } = await answer(api.POST("/api/v1/tables", { body: { game } }));
    navigate(`/t/${code}`);
  }
  return (
    <Dialog title={t`Invite friends`} onClose={onClose}>
      <NameForm action={t`Open the table`} onNamed={open}>
        <Choice
          label={t`Game`}
          value={game}
          onChange={setGame}
          options={games.map(({ name, title }) => ({ value: name, label: title() }))}
        />
      </NameForm>
    </Dialog>
  );
}

function JoinTable({ onClose }: { onClose: () => void }) {
  const [, navigate] = useLocation();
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
