import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "../../ui/Icon";

type Step = { href: string | null | undefined; label: string };

/** A day, a week or a month, between arrows to its neighbours. */
export function DateStepper(props: { label: string; back: Step; forward: Step; children: ReactNode }) {
  const step = (way: "back" | "forward") => {
    const { href, label } = props[way];
    return href ? (
      <Link href={href} className="button quiet" aria-label={label}>
        <Icon name={way} />
      </Link>
    ) : (
      <span />
    );
  };
  return (
    <nav className="daily-days" aria-label={props.label}>
      {step("back")}
      <b>{props.children}</b>
      {step("forward")}
    </nav>
  );
}
