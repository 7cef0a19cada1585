/** New controls ignore presses for a moment, so that a double tap cannot answer a question that was not yet seen. */

const CONTROLS = "button, a, label, summary";
const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();
// This stays zero until the first press, since only a second press needs to be ignored.
let milliseconds = 0;

/** Has the controls in this element ignore presses for a moment. */
export function ignorePresses(element: Element | null) {
  if (!element || !milliseconds) return;
  clearTimeout(timers.get(element));
  element.setAttribute("data-ignores-presses", "");
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-ignores-presses"), milliseconds),
  );
}

export const ignoresPresses = (element: Element) => element.closest("[data-ignores-presses]") !== null;

/** Has every control that appears on the page ignore presses for a moment. */
export function guardDoubleTaps() {
  const begin = () => {
    milliseconds ||= 1000 * Number(getComputedStyle(document.body).getPropertyValue("--double-tap-seconds"));
  };
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, begin, { capture: true, once: true });
  // CSS already stops a pointer. This stops a key, or a press that had begun before.
  const ignore = (event: Event) => {
    if (!ignoresPresses(event.target as Element)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
  new MutationObserver((changes) => {
    for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (added instanceof Element && (added.matches(CONTROLS) || added.querySelector(CONTROLS)))
        ignorePresses(added);
  }).observe(document.body, { childList: true, subtree: true });
}
