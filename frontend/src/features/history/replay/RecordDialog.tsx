import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import { unwrap } from "../../../api/problem";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { saveJson } from "../../../lib/saveJson";
import { Loaded } from "../../../shell/states";
import { FoldedScoreSheet } from "../../../table/scores/ScoreSheet";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

export function RecordDialog({ match, onClose }: { match: Match; onClose: () => void }) {
  const game = useGame(match.game);
  const record = useQuery({
    queryKey: ["record", match.id],
    queryFn: () => unwrap(api.GET("/api/v1/matches/{id}/record", matchPath(match))),
    staleTime: Infinity,
  });
  const file = `${match.game}-${match.id.slice(0, 8)}.json`;
  const download = (
    <Button kind="primary" busy={!record.data} onClick={() => saveJson(file, record.data)}>
      {t`Download the record`}
    </Button>
  );
  return (
    <Dialog title={t`Check the deals`} onClose={onClose} actions={download} wide>
      <Loaded query={record}>
        {({ seed, commitment }) => (
          <>
            <p>{t`Every shuffle in this match follows from one secret number, the seed. Before the first move, the server showed its fingerprint, the commitment. No other seed has that fingerprint, so if the two agree, the deals were fixed before play began.`}</p>
            <dl className="replay-proof">
              <dt>{t`Commitment`}</dt>
              <dd>
                <code>{commitment}</code>
              </dd>
              <dt>{t`Seed`}</dt>
              <dd>
                <code>{seed}</code>
              </dd>
            </dl>
            <ol className="replay-proof stack">
              <li>{t`Compare the commitment with the one shown under Scores while the match was being played.`}</li>
              <li>
                {t`Work out the seed's SHA-256 fingerprint yourself. This prints the commitment:`}
                <code>echo {seed} | xxd -r -p | shasum -a 256</code>
              </li>
              <li>
                {t`Download the record. This deals again from the seed, and checks every move and score:`}
                <code>cardhall verify {file}</code>
              </li>
            </ol>
            <FoldedScoreSheet game={game} match={match} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
