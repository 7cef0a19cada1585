export interface HandSize {
  width: number;
  cardWidth: number;
  /** The least of each card that must show. */
  leastStep: number;
}

/** Places `count` cards in as few centred rows as leave every card wide enough to tap. */
export function fan(count: number, { width, cardWidth, leastStep }: HandSize) {
  const spare = Math.max(0, width - cardWidth);
  const rows = Math.max(1, Math.ceil(count / (Math.floor(spare / leastStep) + 1)));
  const perRow = Math.ceil(count / rows);
  const step = Math.min(Math.max(leastStep, cardWidth * 0.62), spare / Math.max(1, perRow - 1));
  const places = Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    return { row, x: (spare - step * (inRow - 1)) / 2 + step * (place % perRow) };
  });
  return { rows, step, places };
}
