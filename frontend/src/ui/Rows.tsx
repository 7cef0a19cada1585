import "./rows.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "./Icon";

export interface RowProps {
  href: string;
  picture: ReactNode;
  title: string;
  text: string;
  /** The words on its badge, if the row needs the player's attention. */
  call?: string | false;
}

export function Rows({
  rows = [],
  label,
  children,
}: {
  rows?: RowProps[];
  label: string;
  children?: ReactNode;
}) {
  return (
    <ul className="rows plain-list" aria-label={label}>
      {rows.map((row) => (
        <Row key={row.href} {...row} />
      ))}
      {children}
    </ul>
  );
}

export function Row({ href, picture, title, text, call }: RowProps) {
  return (
    <li>
      <Link href={href}>
        {picture}
        <span>
          <b>{title}</b> <span className="soft">{text}</span>
        </span>
        {call ? <span className="badge brass">{call}</span> : <Icon name="forward" />}
      </Link>
    </li>
  );
}
