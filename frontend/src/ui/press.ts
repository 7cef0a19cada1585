/** Marks a button `data-pressed` as soon as it is touched. Under a finger, browsers hold `:active` back in case of a scroll. */
export function showPresses() {
  let pressed: Element | null = null;
  const release = () => pressed?.removeAttribute("data-pressed");
  addEventListener("pointerdown", ({ target }) => {
    release();
    pressed = (target as Element).closest("button:enabled, a.button");
    pressed?.setAttribute("data-pressed", "");
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}
