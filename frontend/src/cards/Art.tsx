import { SUIT_MARKS } from "./glyphs";
import { rankOf, suitOf } from "./pack";

const COURTS = import.meta.glob<string>("../art/courts/*.svg", { eager: true, import: "default" });

const sides = (...heights: number[]) =>
  heights.flatMap((y) => [
    [0, y],
    [2, y],
  ]);
const middle = (...heights: number[]) => heights.map((y) => [1, y]);

/** Gives each pip's column, from 0 to 2, and its height, from 0 to 1. */
const PIPS: Record<string, number[][]> = {
  2: middle(0, 1),
  3: middle(0, 0.5, 1),
  4: sides(0, 1),
  5: [...sides(0, 1), ...middle(0.5)],
  6: sides(0, 0.5, 1),
  7: [...sides(0, 0.5, 1), ...middle(0.25)],
  8: [...sides(0, 0.5, 1), ...middle(0.25, 0.75)],
  9: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(0.5)],
  T: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(1 / 6, 5 / 6)],
};

/** Draws the pips or the court figure. CSS hides them on a small card. */
export function Art({ card }: { card: string }) {
  const figure = COURTS[`../art/courts/${card}.svg`];
  if (figure)
    return (
      <img className="card-art" src={figure} alt="" loading="lazy" fetchPriority="low" draggable={false} />
    );
  const mark = SUIT_MARKS[suitOf(card)];
  return (
    <svg className="card-art" viewBox="0 0 270 520" aria-hidden="true">
      {PIPS[rankOf(card)]?.map(([column = 0, y = 0]) => (
        <path
          key={`${column} ${y}`}
          d={mark}
          transform={`translate(${50 + 85 * column} ${50 + 420 * y}) rotate(${y > 0.5 ? 180 : 0}) translate(-50 -50)`}
        />
      )) ?? <path d={mark} transform="translate(15 170) scale(2.4)" />}
    </svg>
  );
}
