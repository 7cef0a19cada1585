export interface Room {
  width: number;
  cardWidth: number;
  /** The least of each card that must show. */
  leastStep: number;
}

/** Where each of `count` cards lies: in as few even rows as leave every card tappable, each row centred. */
export function fan(count: number, { width, cardWidth, leastStep }: Room) {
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
