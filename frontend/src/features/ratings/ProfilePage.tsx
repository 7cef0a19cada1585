import "./ratings.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import type { Schemas } from "../../api/types";
import { Page } from "../../shell/Page";
import { Loaded, NotFound } from "../../shell/states";
import { Face } from "../../ui/Face";
import { RatingTable } from "./RatingTable";

/** The router decodes only part of a path, which would garble a name with a slash or a percent sign. */
function usernameInAddress() {
  const written = location.pathname.split("/")[2] ?? "";
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

export default function ProfilePage() {
  useLocation();
  const username = usernameInAddress();
  const query = useQuery({
    queryKey: ["profile", username],
    queryFn: () => unwrap(api.GET("/api/v1/players/{username}", { params: { path: { username } } })),
  });
  return (
    <Page title={t`Profile`} hideTitle narrow>
      {asProblem(query.error).status === 404 ? (
        <NotFound>{t`Nobody has that username.`}</NotFound>
      ) : (
        <Loaded query={query}>{(profile) => <Profile {...profile} />}</Loaded>
      )}
    </Page>
  );
}

function Profile({ name, face, ratings, stars, head_to_head: record }: Schemas["Profile"]) {
  const { wins = 0, losses = 0, draws = 0 } = record ?? {};
  return (
    <section className="panel stack">
      <div className="profile-head">
        <Face face={face} />
        <h2>
          <bdi translate="no">{name}</bdi>
        </h2>
        <p className="soft">{t`★ ${stars} from the Daily`}</p>
      </div>
      {record && (
        <p>
          {wins + losses + draws
            ? t`Your matches together: you ahead in ${wins}, behind in ${losses}, level in ${draws}.`
            : t`You have not finished a match together.`}
        </p>
      )}
      <RatingTable ratings={ratings} />
    </section>
  );
}
