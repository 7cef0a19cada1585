import { withMinus } from "../../lib/numbers";
import "./result.css";
import { selectOrdinal, t } from "@lingui/core/macro";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { playSound } from "../../table/feedback/sounds";
import { type Game, tint } from "../../table/game";
import { hintCount } from "../coaching/notes";
import type { Assessment } from "./useAssessment";

export interface Figure {
  label: ReactNode;
  /** Undefined while it is awaited, and null if there is none. */
  value?: ReactNode;
}

export const scoreFigure = (score: number): Figure => ({
  label: t`Score`,
  value: withMinus(score),
});

export const accuracyFigure = ({ accuracy, hints }: Pick<Assessment, "accuracy" | "hints">): Figure => ({
  label: [t`Accuracy`, hints > 0 && hintCount(hints)].filter(Boolean).join(" · "),
  value: accuracy,
});

/** `among` completes the ordinal, as "of 42" does "6th". All but the ordinal's digits is small. */
export function rankFigure(rank: number | undefined, among: string): Figure {
  const ordinal = selectOrdinal(rank ?? 0, { one: "#st", two: "#nd", few: "#rd", other: "#th" });
  const [before, digits, after] = ordinal.split(/([\d,]+)/);
  return {
    label: (
      <>
        <span className="visually-hidden">{t`Rank`}</span> {among}
      </>
    ),
    value: rank ? (
      <>
        <small>{before}</small>
        {digits}
        <small>{after}</small>
      </>
    ) : null,
  };
}

interface Props {
  game: Game;
  /** The words above the verdict, which say what was played. */
  occasion: string;
  picture: ReactNode;
  verdict: string;
  /** Lines under the verdict. Each keeps its height while it is empty. */
  lines?: ReactNode[];
  figures?: Figure[];
  /** The id of the match, if it is to be celebrated. */
  celebrate?: string | false | null;
  children?: ReactNode;
}

/** The head of a result. Nothing in it moves as its parts arrive, and a screen reader is told of them. */
export function ResultCard({ game, occasion, picture, verdict, lines, figures, celebrate, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The table has gone and taken the focus with it, so the verdict is what a screen reader says next.
  useEffect(() => {
    if (document.activeElement?.matches("body, main")) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section className="result-card tinted" style={tint(game)} aria-label={t`Result`} aria-live="polite">
      {celebrate && <Confetti id={celebrate} />}
      <p className="small soft">{occasion}</p>
      <div className="result-picture">{picture}</div>
      <h2 ref={heading} tabIndex={-1}>
        {verdict}
      </h2>
      {lines?.map((line, place) => (
        <p key={place} className="result-line">
          {line}
        </p>
      ))}
      {figures && (
        <dl className="result-figures">
          {figures.map(({ label, value }, place) => (
            <div key={place} aria-atomic="true">
              <dt>{label}</dt>
              <dd>{value === undefined ? <Awaited /> : (value ?? "–")}</dd>
            </div>
          ))}
        </dl>
      )}
      {children}
    </section>
  );
}

export const Awaited = () => <span className="result-awaited" role="img" aria-label={t`Being worked out`} />;

const PIECES = 36;
const celebrated = new Set<string>();

/** Celebrates a match once in a visit. The style sheet leaves it out for someone who prefers reduced motion. */
function Confetti({ id }: { id: string }) {
  const [first] = useState(!celebrated.has(id));
  useEffect(() => {
    if (!celebrated.has(id)) playSound("win");
    celebrated.add(id);
  }, [id]);
  if (!first) return null;
  return (
    <div className="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // The golden ratio scatters the pieces evenly.
        <i
          key={piece}
          style={{ "--across": piece / PIECES, "--scatter": (piece * 0.618) % 1 } as CSSProperties}
        />
      ))}
    </div>
  );
}
