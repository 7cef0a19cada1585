import { useMutation } from "@tanstack/react-query";
import { unwrap } from "../../api/problem";
import { explain } from "../../api/wording";
import { toast } from "../../ui/Announcer";
import { refusals } from "./tables";

/** Sends a request whose effect a stream will show. It shows a toast if that fails, and then calls `then`. */
export function useRequest(then?: (accepted: boolean) => unknown) {
  const { mutate, isPending } = useMutation({
    mutationFn: (call: Parameters<typeof unwrap>[0]) => unwrap(call),
    onError: (error) => toast(explain(error, refusals)),
    onSettled: (_, error) => then?.(!error),
  });
  return { send: mutate, busy: isPending };
}
