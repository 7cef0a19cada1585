import { fetchPreview } from "../../api/matches";
import { Problem } from "../../api/problem";
import { explain } from "../../api/wording";
import { toast } from "../../ui/Announcer";
import { useSurroundings } from "./context";

/** The way to ask the server what could be done with some cards, in the position on this table. */
export function useAskPreview() {
  const { match, preview } = useSurroundings();
  return preview ?? ((cards: string[], signal?: AbortSignal) => fetchPreview(match.id, cards, signal));
}

/** The way to tell the player why some cards cannot be played now. */
export function useWhyNot() {
  const [{ game }, ask] = [useSurroundings(), useAskPreview()];
  return (cards: string[]) =>
    ask(cards).then(
      ({ reason }) => toast(explain(new Problem(422, reason?.code ?? "", "", reason?.params), game.refusals)),
      (error) => toast(explain(error)),
    );
}
