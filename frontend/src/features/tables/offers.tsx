import { Strip } from "../../table/screen/Strip";
import "./tables.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { useHall } from "../../api/hall";
import { usePlayer } from "../../api/session";
import { SavedStore, useStore } from "../../lib/store";
import { useSignInLink } from "../../shell/signIn";
import { Button, LinkButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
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
export function BeTold({ code, children }: { code: string; children: ReactNode }) {
  const [isNew, done] = useOnce(`told/${code}`);
  const [open, setOpen] = useState(false);
  const subscribed = useSubscribed();
  if (!isNew || (subscribed !== false && !open)) return <>{children}</>;
  return (
    <Strip text={t`You can be told when it is your turn.`}>
      <Button onClick={() => setOpen(true)}>{t`Notifications`}</Button>
      {open && (
        <Dialog title={t`Notifications`} onClose={done}>
          <NotificationSwitch />
          <TurnMailSwitch />
        </Dialog>
      )}
    </Strip>
  );
}

/** Tells a guest, once at each table that lasts, that only this browser knows them and what to do about that. */
export function KeepSeat({ code, byDay }: { code: string; byDay: boolean }) {
  const [isNew, done] = useOnce(`seat/${code}`);
  const [step, setStep] = useState<"why" | "link" | null>(null);
  const [guest, maySignUp, signUp] = [
    usePlayer()?.guest,
    useHall()?.sign_ups_open,
    useSignInLink("/sign-up"),
  ];
  if (!guest || !isNew) return null;
  return (
    <Strip text={t`Only this browser knows that the seat is yours.`}>
      <Button onClick={() => setStep("why")}>{t`Keep my seat`}</Button>
      {step === "why" && (
        <Dialog title={t`Keep my seat`} onClose={done}>
          <p>{t`If this browser's cookies are cleared, or you lose this device, you lose your seat and your points. You need no account: save a private link somewhere else, and it brings the seat to any browser.`}</p>
          <Button kind="primary" onClick={() => setStep("link")}>{t`Get a private link`}</Button>
          {maySignUp && <LinkButton href={signUp}>{t`Sign up, to keep it for good`}</LinkButton>}
        </Dialog>
      )}
      {step === "link" && <SeatLink {...{ code, byDay }} onClose={done} />}
    </Strip>
  );
}
