import { use } from "react";
import { loadOnce } from "../../lib/loadOnce";

export const loadMatchPage = loadOnce(() => import("./MatchPage"));

/** React's `lazy` would show its fallback for 300 ms, even if the page had loaded while the server dealt. */
export function MatchRoute(props: { params: { id: string } }) {
  const { default: MatchPage } = use(loadMatchPage());
  return <MatchPage {...props} />;
}
