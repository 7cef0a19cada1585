import "./dialog.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from "react";
import { announceFrom } from "./Announcer";
import { Button } from "./Button";
import { closeOnBack } from "./back";
import { ignorePresses, ignoresPresses } from "./doubleTap";
import { Icon } from "./Icon";

interface Props {
  title: string;
  /** Escape, the close button, Back and a press outside all call this. */
  onClose: () => void;
  /** Buttons that stay in sight while the body scrolls. One marked `data-autofocus` takes the focus. */
  actions?: ReactNode;
  wide?: boolean;
  /** Ignores Back and a press outside, for a dialog that opens by itself while the player may be tapping. */
  insistent?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, insistent, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = document.activeElement;
    dialog.showModal();
    const stopSpeaking = announceFrom(dialog);
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      dialog.close();
      stopSpeaking();
      // A double tap on a closing button must not press whatever the dialog covered.
      ignorePresses(document.getElementById("root"));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const close = useEffectEvent(() => onClose());
  useEffect(() => (insistent ? undefined : closeOnBack(() => close())), [insistent]);

  return (
    <dialog
      ref={ref}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onPointerDown={({ target, currentTarget: dialog }) => {
        if (target === dialog && !insistent && !ignoresPresses(dialog)) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" aria-label={t`Close`} onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long body */}
      <div className="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div className="dialog-actions">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. The focus starts on the safe answer. */
export function Confirm({ title, action, danger, busy = false, onConfirm, onClose, children }: ConfirmProps) {
  const actions = (
    <>
      <Button data-autofocus onClick={onClose}>{t`Cancel`}</Button>
      <Button kind={danger ? "danger" : "primary"} busy={busy} onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
