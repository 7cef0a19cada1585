import { useMutation } from "@tanstack/react-query";
import { answer } from "../../api/problem";
import { explain } from "../../api/wording";
import { toast } from "../../ui/Announcer";
import { refusals } from "./tables";

/** Awaits a request whose effect a stream will show, says why if it is refused, and then goes on. */
export function useAsk(then?: (accepted: boolean) => unknown) {
  const { mutate, isPending } = useMutation({
    mutationFn: (call: Parameters<typeof answer>[0]) => answer(call),
    onError: (error) => toast(explain(error, refusals)),
    onSettled: (_, error) => then?.(!error),
  });
  return { ask: mutate, busy: isPending };
}
