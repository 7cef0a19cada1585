import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import { games } from "../../games/registry";
import { verbatim } from "../../lib/text";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Form } from "../../shell/Form";
import { profilePath } from "../../shell/links";
import { Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import { ErrorText, Failed } from "../../shell/states";
import type { Game } from "../../table/game";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { chosenCircle } from "../daily/chosenCircle";
import { DailyTabs } from "../daily/DailyTabs";
import { dailyPath, useDailies } from "../daily/days";
import { type Circle, refreshCircles, refusals } from "./circles";

const REFRESH_MS = 15_000;

interface Question {
  title: string;
  text: string;
  action: string;
  send: () => Parameters<typeof unwrap>[0];
  /** The player is no longer in the circle afterwards. */
  leavesCircle?: boolean;
}

export function CirclePage({ id }: { id: string }) {
  const { data, error, refetch } = useQuery({
    queryKey: ["circles", id],
    queryFn: () => unwrap(api.GET("/api/v1/circles/{id}", { params: { path: { id } } })),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  const circle = error && !asProblem(error).transient ? undefined : data;
  return (
    <Page title={circle?.name ?? t`Circles`} hideTitle>
      <DailyTabs />
      {circle ? (
        <Details circle={circle} />
      ) : error ? (
        <Failed error={error} retry={refetch} wording={refusals} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Details({ circle: { id, name, owned, members, invite_url: link } }: { circle: Circle }) {
  const navigate = useLateNavigate();
  const [asked, ask] = useState<Question | "name" | null>(null);
  const close = () => ask(null);
  const params = { path: { id } };
  // A leaderboard is for one game, so prefer a game that the player has played today.
  const game =
    useDailies().data?.results.find(({ today }) => today.me)?.today.game ?? (games[0] as Game).name;
  const show = (path: string) => () => {
    chosenCircle.update({ id });
    navigate(path);
  };
  const remove = (player: string, name: string) =>
    ask({
      title: t`Remove ${name}?`,
      text: t`The present link will not let them back in.`,
      action: t`Remove`,
      send: () => api.DELETE("/api/v1/circles/{id}/members/{player}", { params: { path: { id, player } } }),
    });
  const renew = () =>
    ask({
      title: t`Renew the link?`,
      text: t`The old link stops working. Members stay.`,
      action: t`Renew`,
      send: () => api.POST("/api/v1/circles/{id}/link", { params }),
    });
  const leave = () =>
    ask({
      title: t`Leave this circle?`,
      text:
        members.length === 1
          ? t`You are its last member, so it will end.`
          : owned
            ? t`Whoever joined next becomes its owner.`
            : t`You can come back by its link.`,
      action: t`Leave`,
      send: () => api.POST("/api/v1/circles/{id}/leave", { params }),
      leavesCircle: true,
    });
  const end = () =>
    ask({
      title: t`End this circle?`,
      text: t`It ends for every member. Nobody's results change.`,
      action: t`End the circle`,
      send: () => api.DELETE("/api/v1/circles/{id}", { params }),
      leavesCircle: true,
    });
  const rename = (body: { name: string }) =>
    unwrap(api.PATCH("/api/v1/circles/{id}", { params, body })).then(refreshCircles).then(close);

  return (
    <>
      <h2>{verbatim(name)}</h2>
      <div className="row">
        <Button kind="primary" onClick={show("/standings/all/week")}>{t`This week`}</Button>
        <Button onClick={show("/standings/all/month")}>{t`This month`}</Button>
        <Button onClick={show(`${dailyPath(game)}#board`)}>{t`Today's Daily`}</Button>
      </div>
      <div className="columns circle">
        <section className="panel stack">
          <h2>{t`Members`}</h2>
          <ul className="plain-list circle-members">
            {members.map(({ player, face, owner, mine, ...member }) => {
              const name = verbatim(member.name);
              return (
                <li key={player}>
                  <Face face={face} />
                  <span>
                    <Link href={profilePath(member.name)}>{name}</Link>{" "}
                    {mine && <span className="badge">{t`You`}</span>}{" "}
                    {owner && <span className="badge">{t`Owner`}</span>}
                  </span>
                  {owned && !mine && (
                    <Button kind="quiet" aria-label={t`Remove ${name}`} onClick={() => remove(player, name)}>
                      <Icon name="close" />
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        </section>
        <section className="panel stack">
          <h2>{t`Invitation`}</h2>
          <p className="soft">{t`Anyone who has this link and an account can join.`}</p>
          <CopyField label={t`Invite link`} value={link} />
          {owned && <Button onClick={renew}>{t`Renew the link`}</Button>}
        </section>
      </div>
      <div className="row">
        {owned && <Button onClick={() => ask("name")}>{t`Rename`}</Button>}
        <Button onClick={leave}>{t`Leave the circle`}</Button>
        {owned && members.length > 1 && <Button onClick={end}>{t`End the circle`}</Button>}
      </div>
      {asked === "name" ? (
        <Dialog title={t`Rename`} onClose={close}>
          <Form
            fields={{ name: { label: t`Its name`, defaultValue: name, autoComplete: "off" } }}
            action={t`Rename`}
            send={rename}
            wording={refusals}
          />
        </Dialog>
      ) : (
        asked && <ConfirmRequest {...asked} onClose={close} />
      )}
    </>
  );
}

function ConfirmRequest({
  title,
  text,
  action,
  send,
  leavesCircle,
  onClose,
}: Question & { onClose: () => void }) {
  const navigate = useLateNavigate();
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => unwrap(send()),
    onSuccess: () =>
      leavesCircle ? navigate("/circles", { replace: true }) : refreshCircles().then(onClose),
  });
  return (
    <Confirm {...{ title, action, onClose }} danger busy={isPending} onConfirm={() => mutate()}>
      <p>{text}</p>
      <ErrorText error={error} wording={refusals} />
    </Confirm>
  );
}
