import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { queryClient } from "../../api/queries";
import { explain } from "../../api/wording";
import { engine } from "../../device/engine";
import { gameNamed } from "../../games/registry";
import { useStore } from "../../lib/store";
import { Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import { Failed } from "../../shell/states";
import { DeviceSource } from "../../sources/device";
import { Shortcut } from "../../table/kit/Shortcut";
import { usePlayback } from "../../table/screen/usePlayback";
import { announce, toast } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { UPLOADS } from "../solo/useUploads";
import { MatchTable } from "./MatchTable";

export default function DeviceMatchPage({ id }: { id: string }) {
  const source = useMemo(() => new DeviceSource(id), [id]);
  const playback = usePlayback(source, gameNamed);
  const { match, pending, error } = useStore(playback);
  const [stored, ready] = [useStore(source.stored), useStore(engine.ready)];
  const unsent = !!stored?.ending && !stored.sent;
  useEffect(() => {
    if (unsent) queryClient.invalidateQueries({ queryKey: UPLOADS });
  }, [unsent]);
  // A match leaves the device some time after it is sent, and is then the server's to show.
  const isGone = error?.status === 404;
  useEffect(() => {
    if (isGone) queryClient.invalidateQueries({ queryKey: ["is on device", id] });
  }, [isGone, id]);
  const takeBack = useMutation({
    mutationFn: source.takeBack,
    onSuccess: () => announce(t`Move taken back.`),
    onError: (error) => toast(explain(error)),
  });
  if (error)
    return (
      <Page title={t`Match`} hideTitle>
        <Failed error={error} retry={source.resume} />
      </Page>
    );
  if (!match) return <Loading />;
  const waits = !ready && match.status === "playing" && (pending.length > 0 || !match.legal_moves.length);
  const tools = (
    <Shortcut
      letter="Z"
      kind="quiet"
      aria-label={t`Take back`}
      title={t`Take back`}
      busy={takeBack.isPending}
      idle={!stored?.can_take_back}
      onClick={() => takeBack.mutate()}
    >
      <Icon name="undo" />
    </Shortcut>
  );
  const notice = waits && <p className="banner table-trouble" role="status">{t`Getting ready…`}</p>;
  return <MatchTable {...{ playback, match, tools, notice }} />;
}
