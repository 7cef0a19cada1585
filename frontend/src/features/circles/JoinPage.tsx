import { plural, t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Redirect } from "wouter";
import { api } from "../../api/client";
import { answer, asProblem } from "../../api/problem";
import { usePlayer } from "../../api/session";
import { explain } from "../../api/wording";
import { verbatim } from "../../lib/text";
import { useOnward } from "../../lib/useOnward";
import { Page } from "../../shell/Page";
import { Empty } from "../../shell/placeholders";
import { Loaded, NotFound, Refusal } from "../../shell/states";
import { Button } from "../../ui/Button";
import { refusals } from "./circles";
import { NeedsAccount } from "./NeedsAccount";

/** Where a circle's link leads. */
export default function JoinPage({ params: path }: { params: { code: string } }) {
  const [navigate, player] = [useOnward(), usePlayer()];
  const query = useQuery({
    queryKey: ["circles", "link", path.code],
    queryFn: () => answer(api.GET("/api/v1/circle-links/{code}", { params: { path } })),
    gcTime: 0,
  });
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => answer(api.POST("/api/v1/circle-links/{code}/join", { params: { path } })),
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
                <Refusal error={error} wording={refusals} />
              </Empty>
            );
          }}
        </Loaded>
      )}
    </Page>
  );
}
