import { SUIT_MARKS } from "./glyphs";

/** A suit's mark on a small ivory ground, sized by the text around it. */
export function Suit({ suit }: { suit: string }) {
  return (
    <svg className="suit" data-suit={suit} viewBox="-18 -18 136 136" aria-hidden="true">
      <path d={SUIT_MARKS[suit]} />
    </svg>
  );
}
