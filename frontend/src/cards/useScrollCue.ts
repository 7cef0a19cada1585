import { type RefObject, useEffect } from "react";

/** Marks an element `data-more` while some of it is scrolled out of sight, and lets a keyboard scroll it. */
export function useScrollCue(ref: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const box = ref.current as HTMLElement;
    const mark = () => {
      const hidden = getComputedStyle(box).overflowY === "auto" ? box.scrollHeight - box.clientHeight : 0;
      const sides = hidden > 1 ? [box.scrollTop > 1 && "above", box.scrollTop < hidden - 1 && "below"] : [];
      if (hidden > 1) Object.assign(box, { tabIndex: 0 }).dataset.more = sides.filter(Boolean).join(" ");
      else for (const name of ["data-more", "tabindex"]) box.removeAttribute(name);
    };
    const observer = new ResizeObserver(mark);
    for (const element of [box, ...box.querySelectorAll(".seat, .hand-fan")]) observer.observe(element);
    box.addEventListener("scroll", mark);
    return () => {
      observer.disconnect();
      box.removeEventListener("scroll", mark);
    };
  }, [ref]);
}
