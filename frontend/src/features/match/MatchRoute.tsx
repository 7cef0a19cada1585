import { use } from "react";
import { loadOnce } from "../../lib/loadOnce";

export const loadMatchPage = loadOnce(() => import("./MatchPage"));

/** Not `lazy`, which holds its fallback for 300 ms even when the page was loaded while the server dealt. */
export function MatchRoute(props: { params: { id: string } }) {
  const { default: MatchPage } = use(loadMatchPage());
  return <MatchPage {...props} />;
}
