import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import { ErrorText, Loaded } from "../../../shell/states";
import { Button } from "../../../ui/Button";
import { CopyField } from "../../../ui/CopyField";
import { Dialog } from "../../../ui/Dialog";

const ROUTE = "/api/v1/matches/{id}/sharing";

export function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [queryKey, params] = [["sharing", id], { path: { id } }];
  const sharing = useQuery({ queryKey, queryFn: () => unwrap(api.GET(ROUTE, { params })) });
  const change = useMutation({
    mutationFn: (share: boolean) =>
      unwrap(share ? api.PUT(ROUTE, { params }) : api.DELETE(ROUTE, { params })),
    onSuccess: (now) => queryClient.setQueryData(queryKey, now),
  });
  return (
    <Dialog title={t`Share this replay`} onClose={onClose}>
      <Loaded query={sharing}>
        {({ shared, public: watchable }) => (
          <>
            <p role="status">
              {shared
                ? t`Anyone with this link can watch the match, and see the players' names.`
                : watchable
                  ? t`You are not sharing this match, but another of its players is.`
                  : t`Only those who played can watch this match. A link shows it to anyone, with every hand and name.`}
            </p>
            {shared && <CopyField label={t`Link to the replay`} value={`${location.origin}/replay/${id}`} />}
            <Button
              kind={shared ? "plain" : "primary"}
              busy={change.isPending}
              onClick={() => change.mutate(!shared)}
            >
              {shared ? t`Stop sharing` : t`Make a link`}
            </Button>
            <ErrorText error={change.error} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
