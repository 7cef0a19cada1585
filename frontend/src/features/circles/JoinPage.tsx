import { plural, t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import { usePlayer } from "../../api/session";
import { explain } from "../../api/wording";
import { verbatim } from "../../lib/text";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Page } from "../../shell/Page";
import { Empty } from "../../shell/placeholders";
import { ErrorText, Loaded, NotFound } from "../../shell/states";
import { Button } from "../../ui/Button";
import { refusals } from "./circles";
import { NeedsAccount } from "./NeedsAccount";

/** The page at a circle's invite link. */
export default function JoinPage({ params: path }: { params: { code: string } }) {
  const [navigate, player] = [useLateNavigate(), usePlayer()];
  const query = useQuery({
    queryKey: ["circles", "link", path.code],
    queryFn: () => unwrap(api.GET("/api/v1/circle-links/{code}", { params: { path } })),
    gcTime: 0,
  });
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/circle-links/{code}/join", { params: { path } })),
    onSuccess: ({ id }) => navigate(`/circles/${id}`, { replace: true }),
  });
  if (query.data?.circle_id) return <Redirect href={`/circles/${query.data.circle_id}`} replace />;
  return (
    <Page title={t`Invitation`} hideTitle>
      {asProblem(query.error).status === 404 ? (
        <NotFound>{explain(query.error, refusals)}</NotFound>
      ) : (
        <Loaded query={query}>
          {({ name, size, ...circle }) => {
            const owner = verbatim(circle.owner);
            const members = plural(size, { one: "# member", other: "# members" });
            return (
              <Empty title={verbatim(name)} cards={["KH", "QH", "JH"]}>
                <p>{t`${owner}'s circle has ${members}. Join it to compare your Dailies with theirs.`}</p>
                {player?.guest === false ? (
                  <Button
                    kind="primary"
                    busy={isPending}
                    onClick={() => mutate()}
                  >{t`Join the circle`}</Button>
                ) : (
                  player !== undefined && <NeedsAccount />
                )}
                <ErrorText error={error} wording={refusals} />
              </Empty>
            );
          }}
        </Loaded>
      )}
    </Page>
  );
}
