import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import { usePlayer } from "../../api/session";
import { SavedStore, useStore } from "../../lib/store";
import { Select } from "../../ui/forms";

/** The circle that this browser narrows every board to. */
export const chosenCircle = new SavedStore("circle", { id: null as string | null });

export function useCircles() {
  const player = usePlayer();
  return useQuery({
    queryKey: ["circles", "list", player?.id],
    queryFn: () => unwrap(api.GET("/api/v1/circles")),
    enabled: player?.guest === false,
    gcTime: 0,
  });
}

/** Returns the chosen circle, if the player is still a member. */
export function useChosenCircle() {
  const { id } = useStore(chosenCircle);
  return useCircles().data?.results.find((circle) => circle.id === id);
}

export const isUnknownCircle = (error: unknown) => asProblem(error).code === "unknown_circle";

/** Returns whether the circle shown has left the player's list. An `unknown_circle` error refetches the list. */
export function useCircleLost(error: unknown) {
  const [{ id }, circles, chosen] = [useStore(chosenCircle), useCircles(), useChosenCircle()];
  const [shown, setShown] = useState<string>();
  if (chosen && chosen.id !== shown) setShown(chosen.id);
  const [refused, { refetch }] = [isUnknownCircle(error), circles];
  useEffect(() => {
    if (refused) refetch();
  }, [refused, refetch]);
  return id === shown && !!circles.data && !chosen;
}

export function CircleChoice() {
  const [circles, chosen] = [useCircles().data?.results ?? [], useChosenCircle()?.id];
  if (!circles.length) return null;
  return (
    <Select
      label={t`Among`}
      hideLabel
      value={chosen ?? null}
      options={[
        { value: null, label: t`Everyone` },
        ...circles.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={(id) => chosenCircle.update({ id })}
    />
  );
}
