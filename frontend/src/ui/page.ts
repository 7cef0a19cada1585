import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { settle } from "./doubleTap";

/** The server writes it into the page, so it is right from the first paint. */
export const hallName = document.title || "Cardhall";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · ${hallName}`;
  }, [title]);
}

let lastPath = location.pathname;
let hasTravelled = false;
let returnedTo = "";
addEventListener("popstate", () => {
  returnedTo = location.pathname;
});

/** After a link is followed, starts the new page at its top. After Back, the browser puts it where it was. */
export function useArrival() {
  const main = useRef<HTMLElement>(null);
  const [path] = useLocation();
  useEffect(() => {
    if (path !== lastPath) {
      lastPath = path;
      hasTravelled = true;
      if (returnedTo !== location.pathname) scrollTo(0, 0);
      returnedTo = "";
      settle(main.current);
    }
    // Also when a page takes the place of its own loading screen, which had the focus.
    if (hasTravelled && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [path]);
  return main;
}
