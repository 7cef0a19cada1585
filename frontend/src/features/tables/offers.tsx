import "./tables.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useHall } from "../../api/hall";
import { usePlayer } from "../../api/session";
import { SavedStore, useStore } from "../../lib/store";
import { useSignInLink } from "../../shell/signIn";
import { Strip } from "../../table/screen/Strip";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { accountQuery } from "../account/allauth";
import { NotificationSwitch, useSubscribed } from "../account/notifications";
import { TurnMailSwitch } from "../account/TurnMail";
import { SeatLink } from "./SeatLink";

const REMEMBERED = 50;

const offered = new SavedStore("offers", { made: [] as string[] });

/** Returns whether this browser has yet to make the offer, and a function that says that it has. */
function useOnce(offer: string) {
  const { made } = useStore(offered);
  return [
    !made.includes(offer),
    () => offered.update({ made: [...made, offer].slice(-REMEMBERED) }),
  ] as const;
}

/** Offers notifications once at each table by the day, since whoever fills it never sees its waiting room. */
export function NotificationOffer({ code, children }: { code: string; children: ReactNode }) {
  const [isNew, done] = useOnce(`told/${code}`);
  const [open, setOpen] = useState(false);
  const subscribed = useSubscribed();
  const account = useQuery({ ...accountQuery, enabled: usePlayer()?.guest === false });
  const isUntold = subscribed === false && !account.isLoading && !account.data?.turn_mail;
  if (!isNew || !(isUntold || open)) return <>{children}</>;
  return (
    <Strip text={t`You can be told when it is your turn.`}>
      <Button onClick={() => setOpen(true)}>{t`Notifications`}</Button>
      {open && <NotificationsDialog byDay onClose={done} />}
    </Strip>
  );
}

export function NotificationsDialog({ byDay, onClose }: { byDay: boolean; onClose: () => void }) {
  return (
    <Dialog title={t`Notifications`} onClose={onClose}>
      <NotificationSwitch>{byDay && <TurnMailSwitch explain />}</NotificationSwitch>
    </Dialog>
  );
}

/** Tells a guest, once at each table that lasts, that only this browser knows them and what to do about that. */
export function KeepSeat({ code, byDay }: { code: string; byDay: boolean }) {
  const [isNew, done] = useOnce(`seat/${code}`);
  const [open, setOpen] = useState(false);
  const guest = usePlayer()?.guest;
  const maySignUp = useHall()?.sign_ups_open;
  const signUp = useSignInLink("/sign-up");
  if (!guest || !isNew) return null;
  return (
    <Strip text={t`Only this browser knows that the seat is yours.`}>
      <Button onClick={() => setOpen(true)}>{t`Keep my seat`}</Button>
      {open && (
        <SeatLink {...{ code, byDay }} title={t`Keep my seat`} onClose={done}>
          {maySignUp && <LinkButton href={signUp}>{t`Sign up, to keep it for good`}</LinkButton>}
        </SeatLink>
      )}
    </Strip>
  );
}
