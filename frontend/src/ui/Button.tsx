import "./button.css";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";

type Kind = "primary" | "plain" | "quiet" | "danger";

interface Props extends ComponentProps<"button"> {
  kind?: Kind;
  /** Ignores presses while something is on its way, without losing focus as `disabled` would. */
  busy?: boolean;
}

export function Button({ kind = "plain", busy, className = "", onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${kind} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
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
