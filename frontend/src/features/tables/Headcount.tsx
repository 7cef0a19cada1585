import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";

const REFRESH_MS = 5000;

export const useHeadcount = () =>
  useQuery({
    queryKey: ["headcount"],
    queryFn: () => unwrap(api.GET("/api/v1/lobby/headcount")),
    refetchInterval: REFRESH_MS,
  }).data;

/** Says how many people are in the hall, so that a player can judge whether to wait for them. */
export function Headcount({ seated }: { seated?: boolean }) {
  const count = useHeadcount()?.people;
  if (count === undefined) return null;
  const others = count - 1;
  return (
    <p className="small soft">
      {seated
        ? others > 0
          ? plural(others, {
              one: "# other person is in the hall now.",
              other: "# other people are in the hall now.",
            })
          : t`Nobody else is in the hall just now.`
        : plural(count, {
            0: "Nobody is playing just now. Computer players can fill your table until people come.",
            one: "# person is in the hall now.",
            other: "# people are in the hall now.",
          })}
    </p>
  );
}
