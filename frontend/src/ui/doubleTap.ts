/** A second tap must not answer a question that its owner has not seen, so new controls ignore presses for a moment. */

const CONTROLS = "button, a, label, summary";
const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();
// Until the first press there can be no second.
let milliseconds = 0;

/** Has the controls in this element ignore presses for a moment. */
export function settle(element: Element | null) {
  if (!element || !milliseconds) return;
  clearTimeout(timers.get(element));
  element.setAttribute("data-settling", "");
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-settling"), milliseconds),
  );
}

export const isSettling = (element: Element) => element.closest("[data-settling]") !== null;

/** Settles whatever appears on the page with a control in it. */
export function guardPresses() {
  const begin = () => {
    milliseconds ||= 1000 * Number(getComputedStyle(document.body).getPropertyValue("--settling-seconds"));
  };
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, begin, { capture: true, once: true });
  // CSS keeps a finger out. This stops a key, or a press that had already begun.
  const ignore = (event: Event) => {
    if (!isSettling(event.target as Element)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
  new MutationObserver((changes) => {
    for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (added instanceof Element && (added.matches(CONTROLS) || added.querySelector(CONTROLS)))
        settle(added);
  }).observe(document.body, { childList: true, subtree: true });
}
