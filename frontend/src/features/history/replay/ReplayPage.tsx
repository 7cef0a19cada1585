import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { asProblem } from "../../../api/problem";
import type { Match } from "../../../api/types";
import { explain, type Wording } from "../../../api/wording";
import { useGame } from "../../../games/registry";
import { useStore } from "../../../lib/store";
import { useLateNavigate } from "../../../lib/useLateNavigate";
import { ReviewLink } from "../../../shell/links";
import { Page } from "../../../shell/Page";
import { Empty, Loading } from "../../../shell/placeholders";
import { Failed } from "../../../shell/states";
import { type Moment, openingQuery, ReplaySource } from "../../../sources/replay";
import { toast } from "../../../ui/Announcer";
import { Button, LinkButton } from "../../../ui/Button";
import { useTitle } from "../../../ui/page";
import { opensAt } from "../../daily/days";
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
  const game = useGame(match.game);
  const [source] = useState(() => new ReplaySource(game, match, opening));
  const moment = useStore(source);
  const [first] = useState(moment);
  const [dialog, setDialog] = useState<"share" | "record" | null>(null);
  const close = () => setDialog(null);
  const seated = match.seat !== null;
  useTitle(t`Replay`);

  const navigate = useLateNavigate();
  useEffect(() => {
    if (moment === first) return;
    const address = `/replay/${match.id}?seq=${moment.log.at(-1)?.seq}`;
    const timer = setTimeout(navigate, ADDRESS_DELAY_MS, address, { replace: true });
    return () => clearTimeout(timer);
  }, [moment]);

  const tools = (
    <>
      {seated && <Button kind="quiet" onClick={() => setDialog("share")}>{t`Share`}</Button>}
      <Button kind="quiet" onClick={() => setDialog("record")}>{t`Record`}</Button>
    </>
  );
  return (
    <>
      <Replayer
        {...{ game, source, tools }}
        onError={(error) => toast(explain(error, refusals))}
        menu={<ReviewLink match={match} />}
        back={seated ? "/progress/matches" : "/"}
      />
      {dialog === "share" && <ShareDialog id={match.id} onClose={close} />}
      {dialog === "record" && <RecordDialog match={match} onClose={close} />}
    </>
  );
}
