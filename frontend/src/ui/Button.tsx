import "./button.css";
import { type ComponentProps, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { Link } from "wouter";
import { ignorePresses } from "./doubleTap";

type Kind = "primary" | "plain" | "quiet" | "danger";

interface Props extends ComponentProps<"button"> {
  kind?: Kind;
  /** Give it to a button that sends a request. The button then ignores presses until just after the response. */
  busy?: boolean;
  /** Ignores presses, without losing the focus as `disabled` would. */
  idle?: boolean;
}

export function Button({ kind = "plain", busy, idle, className = "", onClick, ...rest }: Props) {
  const pressed = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (busy === false) ignorePresses(pressed.current);
  }, [busy]);

  function press(event: MouseEvent<HTMLButtonElement>) {
    if (busy || idle) return event.preventDefault();
    if (busy === false) {
      pressed.current = event.currentTarget;
      ignorePresses(pressed.current);
    }
    onClick?.(event);
  }

  return (
    <button
      type="button"
      className={`button ${kind} ${className}`}
      aria-disabled={busy || idle || undefined}
      onClick={press}
      {...rest}
    />
  );
}

export function LinkButton(props: { href: string; kind?: Kind; children: ReactNode }) {
  return (
    <Link href={props.href} className={`button ${props.kind ?? "plain"}`}>
      {props.children}
    </Link>
  );
}
