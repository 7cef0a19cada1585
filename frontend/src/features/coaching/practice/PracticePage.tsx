import "../coaching.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Redirect, useLocation, useSearchParams } from "wouter";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import { gameNamed } from "../../../games/registry";
import { LoadedScreen } from "../../../shell/Page";
import { costliestFirst } from "../notes";
import { fetchPractice } from "./queries";
import { type Mistake, TryTable } from "./TryTable";

async function fetchMistakes(id: string) {
  const { results } = await unwrap(api.GET("/api/v1/matches/{id}/mistakes", { params: { path: { id } } }));
  return results.sort(costliestFirst);
}

/** Goes through one match's mistakes, from a `seq` if there is one. With no match, through those that are due. */
export default function PracticePage({ params: { id, seq } }: { params: { id?: string; seq?: string } }) {
  const [search] = useSearchParams();
  const [game, kinds] = [gameNamed(search.get("game") ?? "")?.name, search.getAll("kind")];
  const query = useQuery({
    queryKey: ["mistakes", id, game, kinds],
    queryFn: async () => (id ? fetchMistakes(id) : (await fetchPractice(game, kinds)).mistakes),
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
