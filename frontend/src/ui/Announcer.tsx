import "./announcer.css";
import { createPortal } from "react-dom";
import { Store, useStore } from "../lib/store";
import { unmarked } from "../lib/text";

const KEPT_LINES = 40;
// A screen reader misses what is said in the instant that a dialog opens or closes.
const SETTLING_MS = 100;
const TOAST_MS = 5000;

const lines = new Store<{ id: number; text: string }[]>([]);
const shown = new Store<{ id: number; text: string } | null>(null);
let count = 0;

/** Says something to screen readers only. */
export function announce(text: string) {
  setTimeout(() => lines.set([...lines.get().slice(1 - KEPT_LINES), { id: ++count, text }]), SETTLING_MS);
}

/** Shows and says a passing message, such as why a move was refused. */
export function toast(text: string) {
  const message = { id: ++count, text };
  shown.set(message);
  setTimeout(() => shown.get() === message && shown.set(null), TOAST_MS);
}

let voice: HTMLElement | undefined;
const dialogs: HTMLElement[] = [];

function placeVoice() {
  voice ??= document.createElement("div");
  const top = dialogs.at(-1) ?? document.body;
  if (voice.parentElement !== top) top.append(voice);
  return voice;
}

/** Speaks from inside a modal dialog, which covers and silences all else. Returns the way to stop. */
export function speakFrom(dialog: HTMLElement) {
  dialogs.push(dialog);
  placeVoice();
  return () => {
    dialogs.splice(dialogs.indexOf(dialog), 1);
    placeVoice();
  };
}

export function Announcer() {
  const message = useStore(shown);
  return createPortal(
    <>
      <div className="visually-hidden" role="log" aria-live="polite">
        {useStore(lines).map(({ id, text }) => (
          <p key={id}>{unmarked(text)}</p>
        ))}
      </div>
      <div className="toast" aria-live="assertive">
        {message && <p key={message.id}>{message.text}</p>}
      </div>
    </>,
    placeVoice(),
  );
}
