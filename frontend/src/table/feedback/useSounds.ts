import { useEffect, useRef } from "react";
import type { Entry, Match } from "../../api/types";
import type { GameUI } from "../game";
import { playSound, resumeAudio } from "./sounds";

// The chime waits for the last card's sound. The delay also cancels it if the move is made automatically.
const CHIME_DELAY_MS = 250;

/** Sounds each move as it is shown, and chimes when the play comes round to the player. */
export function useSounds(game: GameUI, match: Match, log: Entry[]) {
  useEffect(() => {
    // Starting the audio context is slow, so it is kept out of both the first paint and the first tap.
    const first = setTimeout(resumeAudio, CHIME_DELAY_MS);
    addEventListener("click", resumeAudio);
    return () => {
      clearTimeout(first);
      removeEventListener("click", resumeAudio);
    };
  }, []);

  const heard = useRef(match.seq);
  useEffect(() => {
    const news = log.filter(({ seq }) => seq > heard.current);
    heard.current = match.seq;
    const sound = news.map((entry) => game.cue(entry)[1]).findLast(Boolean);
    if (sound && !document.hidden) playSound(sound);
  });

  const lastMove = log.findLast(({ kind, deal }) => kind === "move" && deal === match.deal);
  const calledAt = match.legal_moves.length > 0 && lastMove?.seat !== match.seat ? match.step : null;
  useEffect(() => {
    if (calledAt === null) return;
    const timer = setTimeout(() => playSound("chime"), CHIME_DELAY_MS);
    return () => clearTimeout(timer);
  }, [calledAt]);
}
