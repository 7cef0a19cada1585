import { useEffect, useRef } from "react";

/** When the card or button that had the focus goes away, gives the focus to the nearest card of the hand. */
export function useFocusKeeper(keys: readonly string[]) {
  const within = useRef<HTMLFieldSetElement>(null);
  const last = useRef({ key: "", place: 0 });
  const focused = useRef<EventTarget | null>(null);
  const on = (place: number) => within.current?.querySelectorAll("button")[place]?.focus();

  useEffect(() => {
    const note = (event: FocusEvent) => {
      focused.current = event.target;
    };
    if (document.activeElement !== document.body) focused.current = document.activeElement;
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);

  useEffect(() => {
    const active = document.activeElement;
    if (!focused.current || !(active === document.body || active?.matches(":disabled"))) return;
    const place = keys.indexOf(last.current.key);
    on(place >= 0 ? place : Math.min(last.current.place, keys.length - 1));
  });

  return {
    within,
    on,
    note(key: string, place: number) {
      last.current = { key, place };
    },
  };
}
