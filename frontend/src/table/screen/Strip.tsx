import type { ReactNode } from "react";
import "./strip.css";

/** A line of text with its buttons, for the `notice` above a table. */
export function Strip({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className="table-notice">
      <p>{text}</p>
      {children}
    </div>
  );
}
