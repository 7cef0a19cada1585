import { type PointerEvent as ReactPointerEvent, useRef, useState } from "react";

// A pointer must move this many pixels to drag, which is further than a thumb slips during a tap.
const SLOP = 12;

export interface Drag {
  key: string;
  /** How far the pointer has come. */
  x: number;
  y: number;
}

/** Tells a drag from a tap. Pass `start` a card's pointer-down, and ignore its click if `ended()`. */
export function useDrag(onDrop: (drag: Drag) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const dropped = useRef(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;

  function start(key: string, down: ReactPointerEvent) {
    if (down.button !== 0 || !down.isPrimary) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let now: Drag | null = null;
    const move = ({ clientX, clientY }: PointerEvent) => {
      const next = { key, x: clientX - down.clientX, y: clientY - down.clientY };
      if (now || Math.hypot(next.x, next.y) > SLOP) now = next;
      setDrag(now);
    };
    const stop = ({ type }: PointerEvent) => {
      listening.abort();
      setDrag(null);
      if (!now || type === "pointercancel") return;
      latest.current(now);
      dropped.current = true;
    };
    dropped.current = false;
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", stop, options);
    addEventListener("pointercancel", stop, options);
  }

  return { drag, start, ended: () => dropped.current };
}
