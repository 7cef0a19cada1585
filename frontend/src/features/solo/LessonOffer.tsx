import { Strip } from "../../table/screen/Strip";
import "./lesson-offer.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useLocation } from "wouter";
import { api } from "../../api/client";
import { matchPath } from "../../api/matches";
import { queryClient } from "../../api/queries";
import type { Entry, Match } from "../../api/types";
import { settings } from "../../settings/settings";
import type { Game } from "../../table/game";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { isNewTo, lessonPath, stopOffering } from "../lessons/lessons";

// Someone who has made this many moves is getting on without a lesson.
const MOVES_OFFERED = 3;
// A match that is opened later than this is past its first hand, and its table may have no room to spare.
const OPENING_ENTRIES = 60;

/** Offers the lesson above a player's first hand of a game. The hand can be played all the while. */
export function LessonOffer({ game, match, log }: { game: Game; match: Match; log: Entry[] }) {
  const [, navigate] = useLocation();
  const [offered, setOffered] = useState(
    () => isNewTo(game.name, settings.get()) && match.deal === 1 && match.seq <= OPENING_ENTRIES,
  );
  // A pass does not count, since it may have been automatic.
  const moves = log.filter(({ move, seat }) => move && move.type !== "pass" && seat === match.seat).length;
  const canWait = match.kind !== "table" && !match.rated && match.seat !== null && match.status === "playing";
  if (!offered || !canWait || moves >= MOVES_OFFERED) return null;

  function accept() {
    // The lesson ends in a new match, which would otherwise ask before replacing one that was never played.
    const unplayed = ["solo", "device"].includes(match.kind) && !moves;
    if (unplayed) discard(match).catch(console.warn);
    navigate(lessonPath(game.name), { replace: unplayed });
  }

  function decline() {
    stopOffering(game.name);
    setOffered(false);
  }

  const title = game.title();
  return (
    <div className="lesson-offer">
      <Strip text={t`New to ${title}?`}>
        <Button onClick={accept}>{t`Learn by playing`}</Button>
        <Button kind="quiet" aria-label={t`No lesson, thanks`} onClick={decline}>
          <Icon name="close" />
        </Button>
      </Strip>
    </div>
  );
}

async function discard(match: Match) {
  if (match.kind === "device") return (await import("../../device/store")).removeMatch(match);
  await api.POST("/api/v1/matches/{id}/leave", matchPath(match));
  await queryClient.invalidateQueries({ queryKey: ["matches"] });
}
