import "./review.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Redirect, useSearchParams } from "wouter";
import { api } from "../../api/client";
import { answer } from "../../api/problem";
import { fetchPractice } from "../../coaching/practice";
import { gameNamed } from "../../games/registry";
import { Page } from "../../shell/Page";
import { Failed, Loading } from "../../shell/states";
import { costliestFirst } from "./notes";
import { type Mistake, TryTable } from "./TryTable";

async function fetchMistakes(id: string) {
  const { results } = await answer(api.GET("/api/v1/matches/{id}/mistakes", { params: { path: { id } } }));
  return results.sort(costliestFirst);
}

/** Goes through one match's mistakes, from a `seq` if there is one. With no match, through all that are due. */
export default function PracticePage({ params: { id, seq } }: { params: { id?: string; seq?: string } }) {
  const game = gameNamed(useSearchParams()[0].get("game") ?? "")?.name;
  const { data, error, refetch } = useQuery({
    queryKey: ["mistakes", id, game],
    queryFn: async () => (id ? fetchMistakes(id) : (await fetchPractice(game)).mistakes),
    // A try changes what is due, and the list must not change under the player.
    staleTime: Infinity,
    gcTime: 0,
  });
  const back = id ? `/matches/${id}/review` : `/history/practice${game ? `?game=${game}` : ""}`;
  if (data) return <Round mistakes={data} first={Number(seq)} back={back} />;
  if (!error) return <Loading />;
  return (
    <Page title={t`Practice`} hideTitle>
      <Failed error={error} retry={refetch} />
    </Page>
  );
}

function Round({ mistakes, first, back }: { mistakes: Mistake[]; first: number; back: string }) {
  const [place, setPlace] = useState(
    Math.max(
      0,
      mistakes.findIndex(({ seq }) => seq === first),
    ),
  );
  const mistake = mistakes[place];
  if (!mistake) return <Redirect href={back} replace />;
  return (
    <TryTable
      key={place}
      {...{ mistake, back }}
      number={place + 1}
      count={mistakes.length}
      onNext={() => setPlace(place + 1)}
    />
  );
}
