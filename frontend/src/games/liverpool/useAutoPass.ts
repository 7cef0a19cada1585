import { useEffect, useRef } from "react";
import { SavedStore, useStore } from "../../lib/store";
import { type LiverpoolMatch, offered, type Play } from "./types";

const ROUNDS_REMEMBERED = 12;
const passing = new SavedStore("passing", { rounds: [] as string[] });

export type AutoPass = ReturnType<typeof useAutoPass>;

/** Answers Pass to every buy, for the rest of the round or until it is turned off. */
export function useAutoPass(match: LiverpoolMatch, play: Play | undefined) {
  const round = `${match.id}/${match.deal}`;
  const { rounds } = useStore(passing);
  const on = rounds.includes(round);
  const answered = useRef(0);

  useEffect(() => {
    if (!on || !offered(match, "pass").length || answered.current === match.step) return;
    answered.current = match.step;
    play?.([{ type: "pass" }]);
  });

  const others = rounds.filter((other) => other !== round).slice(-ROUNDS_REMEMBERED);
  return { on, set: (wanted: boolean) => passing.update({ rounds: wanted ? [...others, round] : others }) };
}
