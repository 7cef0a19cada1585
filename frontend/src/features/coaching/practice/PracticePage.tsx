import "../coaching.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Redirect, useLocation, useSearchParams } from "wouter";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import { unwrap } from "../../../api/problem";
import { findOnDevice } from "../../../device/offline";
import { gameNamed } from "../../../games/registry";
import { LoadedScreen } from "../../../shell/Page";
import { costliestFirst } from "../notes";
import { fetchPractice } from "./queries";
import { type Mistake, TryTable } from "./TryTable";

const POLL_MS = 1000;

/** Practice is kept on the server, which must first have a device's match and its own review of it. */
async function awaitServerReview(id: string, signal: AbortSignal) {
  const stored = await findOnDevice(id).catch(() => undefined);
  if (!stored) return;
  if (stored.sent !== true) await (await import("../../../sources/uploads")).send(stored);
  const ask = () => unwrap(api.GET("/api/v1/matches/{id}/review", { ...matchPath({ id }), signal }));
  while ("deals_done" in (await ask())) await new Promise((resume) => setTimeout(resume, POLL_MS));
}

async function fetchMistakes(id: string, signal: AbortSignal) {
  await awaitServerReview(id, signal);
  const { results } = await unwrap(api.GET("/api/v1/matches/{id}/mistakes", { params: { path: { id } } }));
  return results.sort(costliestFirst);
}

/** Goes through one match's mistakes, from a `seq` if there is one. With no match, through those that are due. */
export default function PracticePage({ params: { id, seq } }: { params: { id?: string; seq?: string } }) {
  const [search] = useSearchParams();
  const [game, kinds] = [gameNamed(search.get("game") ?? "")?.name, search.getAll("kind")];
  const query = useQuery({
    queryKey: ["mistakes", id, game, kinds],
    queryFn: async ({ signal }) =>
      id ? fetchMistakes(id, signal) : (await fetchPractice(game, kinds)).mistakes,
    // A try changes what is due, and the list must not change under the player.
    staleTime: Infinity,
    gcTime: 0,
  });
  const back = id ? `/matches/${id}/review` : `/progress${game ? `?game=${game}` : ""}`;
  return (
    <LoadedScreen title={t`Practice`} query={query}>
      {(mistakes) => <Round {...{ mistakes, back }} ofOneMatch={!!id} first={Number(seq)} />}
    </LoadedScreen>
  );
}

interface Props {
  mistakes: Mistake[];
  ofOneMatch: boolean;
  first: number;
  back: string;
}

function Round({ mistakes, ofOneMatch, first, back }: Props) {
  const [, navigate] = useLocation();
  const start = mistakes.findIndex(({ seq }) => seq === first);
  const [place, setPlace] = useState(Math.max(0, start));
  function goOn() {
    const next = mistakes[place + 1];
    // The address follows, so that a reload keeps the place.
    if (ofOneMatch && next) navigate(`/matches/${next.match_id}/practice/${next.seq}`, { replace: true });
    setPlace(place + 1);
  }
  const mistake = mistakes[place];
  if (!mistake) return <Redirect href={back} replace />;
  return (
    <TryTable key={place} {...{ mistake, back }} number={place + 1} count={mistakes.length} onNext={goOn} />
  );
}
