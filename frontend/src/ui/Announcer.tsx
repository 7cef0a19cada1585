import "./announcer.css";
import { Store, useStore } from "../settings/store";

const KEPT_LINES = 12;
const TOAST_MS = 5000;

const lines = new Store<{ id: number; text: string }[]>([]);
const shown = new Store<{ id: number; text: string } | null>(null);
let count = 0;

/** Says something to screen readers only. */
export function announce(text: string) {
  lines.set([...lines.get().slice(1 - KEPT_LINES), { id: ++count, text }]);
}

/** Shows and says a passing message, such as why a move was refused. */
export function toast(text: string) {
  const message = { id: ++count, text };
  shown.set(message);
  setTimeout(() => shown.get() === message && shown.set(null), TOAST_MS);
}

export function Announcer() {
  const message = useStore(shown);
  return (
    <>
      <div className="visually-hidden" role="log" aria-live="polite">
        {useStore(lines).map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div className="toast" aria-live="assertive">
        {message && <p key={message.id}>{message.text}</p>}
      </div>
    </>
  );
}
