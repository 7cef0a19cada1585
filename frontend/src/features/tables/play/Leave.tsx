import { t } from "@lingui/core/macro";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import type { Match } from "../../../api/types";
import { useLateNavigate } from "../../../lib/useLateNavigate";
import { Confirm } from "../../../ui/Dialog";
import { useRequest } from "../useRequest";

export function Leave({ match, onClose }: { match: Match; onClose: () => void }) {
  const navigate = useLateNavigate();
  const { send, busy } = useRequest((accepted) => (accepted ? navigate("/") : onClose()));
  const last = match.seats.every(({ bot }, seat) => bot || seat === match.seat);
  return (
    <Confirm
      title={t`Leave for good?`}
      action={t`Leave`}
      danger
      busy={busy}
      onConfirm={() => send(api.POST("/api/v1/matches/{id}/leave", matchPath(match)))}
      onClose={onClose}
    >
      <p>
        {match.rated
          ? t`Easy will finish the match for you, and the result will count for your rating.`
          : last
            ? t`You are the last person here, so the match will end unfinished.`
            : t`The computer will keep your seat, and you cannot come back to this match.`}
      </p>
      <p className="small soft">{t`For a break, just close the page. Your seat is kept.`}</p>
    </Confirm>
  );
}
