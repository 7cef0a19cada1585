import "./pile.css";
import { type ReactNode, useState } from "react";
import { Card } from "../../cards/Card";

interface Props {
  /** Where cards fly to and from. */
  spot: string;
  caption?: string;
  label: string;
  /** The top card; null if it is face down, and undefined if the pile is empty. */
  top: string | null | undefined;
  /** The number to write on a face-down pile. */
  count?: number;
  lit?: boolean;
  suggested?: boolean;
  /** Makes the pile a button. */
  onPress?: () => void;
  children?: ReactNode;
}

export function Pile({ spot, caption, label, top, count, lit, suggested, onPress, children }: Props) {
  // The last top card stays beneath, so that the pile is not bare while a new one is on its way.
  const [seen, setSeen] = useState({ top, beneath: undefined as typeof top });
  if (seen.top !== top) setSeen({ top, beneath: seen.top });
  const marks = {
    className: "pile",
    "data-lit": lit || !!onPress || undefined,
    "data-suggested": suggested || undefined,
  };
  const inside = (
    <>
      <span className="pile-cards" data-spot={top === undefined ? spot : undefined}>
        {children}
        {top && seen.beneath && <Card card={seen.beneath} covered aria-hidden />}
        {top !== undefined && (
          <Card key={top} card={top} data-spot={spot} aria-hidden>
            {top === null && count}
          </Card>
        )}
      </span>
      {caption && (
        <span className="pile-caption" aria-hidden="true">
          {caption}
        </span>
      )}
    </>
  );
  return onPress ? (
    <button type="button" {...marks} onClick={onPress}>
      <span className="visually-hidden">{label}</span>
      {inside}
    </button>
  ) : (
    <div role="img" aria-label={label} {...marks}>
      {inside}
    </div>
  );
}
