import "./tabs.css";
import type { ReactNode } from "react";
import { Link } from "wouter";

interface Props {
  label: string;
  tabs: { href: string; label: string; current: boolean }[];
  /** A control that stands at the other end of the row. */
  children?: ReactNode;
}

/** The pages of one section. */
export function Tabs({ label, tabs, children }: Props) {
  return (
    <div className="tabs">
      <nav aria-label={label}>
        {tabs.map(({ href, label, current }) => (
          <Link key={href} href={href} aria-current={current && "page"}>
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </div>
  );
}
