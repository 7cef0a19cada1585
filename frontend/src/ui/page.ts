import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { ignorePresses } from "./doubleTap";

/** The server writes the hall's name into the page's title, so it is known from the first paint. */
export const hallName = document.title || "Cardhall";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · ${hallName}`;
  }, [title]);
}

let lastPath = location.pathname;
let hasNavigated = false;
let returnedTo = "";
addEventListener("popstate", () => {
  returnedTo = location.pathname;
});

/** After a link is followed, scrolls the new page to its top and focuses it. After Back, the browser restores the scroll. */
export function usePageFocus() {
  const main = useRef<HTMLElement>(null);
  const [path] = useLocation();
  useEffect(() => {
    if (path !== lastPath) {
      lastPath = path;
      hasNavigated = true;
      if (returnedTo !== location.pathname) scrollTo(0, 0);
      returnedTo = "";
      ignorePresses(main.current);
    }
    // The focus is also lost when a page replaces its own loading screen.
    if (hasNavigated && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
  }, [path]);
  return main;
}
