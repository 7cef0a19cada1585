import { useQuery } from "@tanstack/react-query";
import { use, useState } from "react";
import { offlinePlay } from "../../device/offline";
import { loadOnce } from "../../lib/loadOnce";
import { useStore } from "../../lib/store";
import { Loading } from "../../shell/placeholders";

export const loadMatchPage = loadOnce(() => import("./MatchPage"));
const loadDevicePage = loadOnce(() => import("./DeviceMatchPage"));

/** React's `lazy` would show its fallback for 300 ms, even if the page had loaded while the server dealt. */
export function MatchRoute(props: { params: { id: string } }) {
  const { id } = props.params;
  const { data, error, isLoading } = useQuery({
    queryKey: ["is on device", id],
    queryFn: async () =>
      (await Promise.all([import("./prepare").then(({ prepare }) => prepare(id)), loadDevicePage()]))[0],
    enabled: useStore(offlinePlay).used,
    staleTime: Infinity,
    gcTime: 0,
  });
  // A download that ends during a match must not interrupt it.
  const [wasUsed] = useState(offlinePlay.get().used);
  if (isLoading && wasUsed) return <Loading />;
  if (data) {
    const { default: DeviceMatchPage } = use(loadDevicePage());
    return <DeviceMatchPage key={id} id={id} />;
  }
  const { default: MatchPage } = use(loadMatchPage());
  return <MatchPage {...props} storeError={error} />;
}
