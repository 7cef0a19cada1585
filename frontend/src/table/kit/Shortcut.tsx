import { type ComponentProps, useEffect, useRef } from "react";
import { useSettings } from "../../settings/settings";
import { Button } from "../../ui/Button";

/** A button that one letter key also presses, unless a dialog is open or the player has turned that off. */
export function Shortcut({ letter, children, ...rest }: ComponentProps<typeof Button> & { letter: string }) {
  const button = useRef<HTMLButtonElement>(null);
  const { shortcuts } = useSettings();

  useEffect(() => {
    if (!shortcuts) return;
    const press = (event: KeyboardEvent) => {
      if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      // An input method, as for Chinese, hides the letter but not the key's position.
      const pressed = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      if (pressed === letter && !document.querySelector("dialog[open]")) button.current?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [letter, shortcuts]);

  return (
    <Button ref={button} aria-keyshortcuts={shortcuts ? letter : undefined} {...rest}>
      {children}
      {shortcuts && (
        <span className="shortcut" aria-hidden="true" translate="no">
          {letter}
        </span>
      )}
    </Button>
  );
}
