import "./announcer.css";
import { createPortal } from "react-dom";
import { Store, useStore } from "../lib/store";
import { stripMarks } from "../lib/text";

const KEPT_LINES = 40;
// A screen reader misses what is said in the instant that a dialog opens or closes.
const DELAY_MS = 100;
const TOAST_MS = 5000;

const lines = new Store<{ id: number; text: string }[]>([]);
const shown = new Store<{ id: number; text: string } | null>(null);
let count = 0;

/** Says something to screen readers only. */
export function announce(text: string) {
  setTimeout(() => lines.set([...lines.get().slice(1 - KEPT_LINES), { id: ++count, text }]), DELAY_MS);
}

/** Shows a message for a few seconds, such as why a move was refused. A screen reader says it too. */
export function toast(text: string) {
  const message = { id: ++count, text };
  shown.set(message);
  setTimeout(() => shown.get() === message && shown.set(null), TOAST_MS);
}

export const clearToast = () => shown.set(null);

let liveRegion: HTMLElement | undefined;
const dialogs: HTMLElement[] = [];

function placeLiveRegion() {
  liveRegion ??= document.createElement("div");
  const top = dialogs.at(-1) ?? document.body;
  if (liveRegion.parentElement !== top) top.append(liveRegion);
  return liveRegion;
}

/** Moves the live region into a modal dialog, which would otherwise silence it. Returns a function that moves it back. */
export function announceFrom(dialog: HTMLElement) {
  dialogs.push(dialog);
  placeLiveRegion();
  return () => {
    dialogs.splice(dialogs.indexOf(dialog), 1);
    placeLiveRegion();
  };
}

export function Announcer() {
  const message = useStore(shown);
  return createPortal(
    <>
      <div className="visually-hidden" role="log" aria-live="polite">
        {useStore(lines).map(({ id, text }) => (
          <p key={id}>{stripMarks(text)}</p>
        ))}
      </div>
      <div className="toast" aria-live="assertive">
        {message && <p key={message.id}>{message.text}</p>}
      </div>
    </>,
    placeLiveRegion(),
  );
}
