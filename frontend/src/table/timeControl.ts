export const DAY_SECONDS = 86_400;

/** A table with a day or more for a turn is by the day, and any other is live. */
export const isByDay = (turnSeconds: number | null) => (turnSeconds ?? 0) >= DAY_SECONDS;
