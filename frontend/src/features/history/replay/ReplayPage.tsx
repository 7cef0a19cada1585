import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { asProblem } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import type { Match } from "../../../api/types";
import { explain, type Wording } from "../../../api/wording";
import { useOnward } from "../../../lib/useOnward";
import { ReviewLink } from "../../../shell/links";
import { Page, useTitle } from "../../../shell/Page";
import { Empty, Failed, Loading } from "../../../shell/states";
import { toast } from "../../../ui/Announcer";
import { Button, LinkButton } from "../../../ui/Button";
import { opensAt } from "../../daily/days";
import { dealQuery, type Moment, openingQuery } from "./queries";
import { RecordDialog } from "./RecordDialog";
import { Replayer } from "./Replayer";
import { ShareDialog } from "./ShareDialog";

const notShared = () => t`This replay is not shared, or is no longer shared.`;
const refusals: Wording = { not_found: notShared, not_authenticated: notShared };

// Safari refuses more than 100 changes of address in ten seconds, which scrubbing would make.
const ADDRESS_DELAY_MS = 200;

/** `?seq=` opens it just after that entry of the log. The address then follows along, so a reload keeps the place. */
export default function ReplayPage({ params: { id } }: { params: { id: string } }) {
  const seq = useMemo(
    () => Number.parseInt(new URLSearchParams(location.search).get("seq") ?? "0", 10),
    [id],
  );
  const { data, error, refetch } = useQuery(openingQuery(id, seq));
  if (data) return <Replay key={id} match={data.match} opening={data.moment} />;
  if (!error) return <Loading />;
  const { code, params } = asProblem(error);
  return (
    <Page title={t`Replay`} hideTitle>
      {code === "seed_secret" ? (
        <Empty title={t`These cards are still secret`}>
          <p className="soft">
            {params.opens_at
              ? opensAt(String(params.opens_at))
              : t`A replay shows every hand, so it opens once the match is over.`}
          </p>
          <LinkButton href={`/matches/${id}`} kind="primary">{t`Go to the table`}</LinkButton>
        </Empty>
      ) : (
        <Failed error={error} wording={refusals} retry={() => refetch()} />
      )}
    </Page>
  );
}

function Replay({ match, opening }: { match: Match; opening: Moment }) {
  const [moment, setMoment] = useState(opening);
  const { frames, index } = moment;
  const [dialog, setDialog] = useState<"share" | "record" | null>(null);
  const close = () => setDialog(null);
  const seated = match.seat !== null;
  useTitle(t`Replay`);

  const navigate = useOnward();
  useEffect(() => {
    if (moment === opening) return;
    const address = `/replay/${match.id}?seq=${frames[index]?.entry.seq}`;
    const timer = setTimeout(navigate, ADDRESS_DELAY_MS, address, { replace: true });
    return () => clearTimeout(timer);
  }, [moment]);

  const next = (frames[0]?.entry.deal ?? 0) + 1;
  useEffect(() => {
    if (next <= match.deal) queryClient.prefetchQuery(dealQuery(match.id, next));
  }, [match, next]);

  const load = useMutation({
    mutationFn: (deal: number) => queryClient.fetchQuery(dealQuery(match.id, deal)),
    onError: (error) => toast(explain(error, refusals)),
  });
  const turnTo = (deal: number, at: "start" | "end") =>
    // A callback given here runs only for the latest call, so a slow deal cannot overtake a later choice.
    load.mutate(deal, {
      onSuccess: (frames) => setMoment({ frames, index: at === "start" ? 0 : frames.length - 1 }),
    });

  const tools = (
    <>
      {seated && <Button kind="quiet" onClick={() => setDialog("share")}>{t`Share`}</Button>}
      <Button kind="quiet" onClick={() => setDialog("record")}>{t`Record`}</Button>
    </>
  );
  return (
    <>
      <Replayer
        {...{ frames, index, tools }}
        deals={match.deal}
        seats={match.seats}
        onSeek={(index) => setMoment({ frames, index })}
        onDeal={turnTo}
        menu={<ReviewLink match={match} />}
        back={seated ? "/history" : "/"}
      />
      {dialog === "share" && <ShareDialog id={match.id} onClose={close} />}
      {dialog === "record" && <RecordDialog match={match} onClose={close} />}
    </>
  );
}
