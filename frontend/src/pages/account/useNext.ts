import { useSearchParams } from "wouter";

/** Where to go once signed in: `?next=`, if that is a path here. `carried` takes it on to another entrance. */
export function useNext() {
  const asked = useSearchParams()[0].get("next") ?? "";
  const next = /^\/(?![/\\])\S*$/.test(asked) ? asked : "/";
  return { next, carried: next === "/" ? "" : `?${new URLSearchParams({ next })}` };
}
