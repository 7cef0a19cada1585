import "./ratings.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import type { Schemas } from "../../api/types";
import { verbatim } from "../../lib/text";
import { profilePath } from "../../shell/links";
import { Page } from "../../shell/Page";
import { Loaded, NotFound } from "../../shell/states";
import { Face } from "../../ui/Face";
import { PastMatches } from "../tables/PastMatches";
import { RatingTable } from "./RatingTable";

export default function ProgramPage({ params: path }: { params: { id: string } }) {
  const query = useQuery({
    queryKey: ["program", path.id],
    queryFn: () => unwrap(api.GET("/api/v1/programs/{id}", { params: { path } })),
  });
  if (asProblem(query.error).status === 404)
    return (
      <Page title={t`Program`} hideTitle>
        <NotFound>{t`There is no such program.`}</NotFound>
      </Page>
    );
  return (
    <Page title={t`Program`} hideTitle narrow>
      <Loaded query={query}>{(program) => <Program {...program} />}</Loaded>
      <PastMatches
        queryKey={[path.id]}
        watching
        fetchPage={(query) => unwrap(api.GET("/api/v1/programs/{id}/matches", { params: { path, query } }))}
      />
    </Page>
  );
}

function Program({ name, ratings, ...program }: Schemas["Program"]) {
  const owner = verbatim(program.owner);
  return (
    <section className="panel stack">
      <div className="profile-head">
        <Face program />
        <h2>
          <bdi translate="no">{name}</bdi>
        </h2>
        <Link href={profilePath(program.owner)}>{t`Program by ${owner}`}</Link>
      </div>
      <RatingTable ratings={ratings} query="?of=programs" />
    </section>
  );
}
