// Each pattern matches one kind of link up to its end. A username, or a code with gaps, is left for the server.
const ENDINGS = [
  /^\/t\/[A-Za-z0-9]{8}/,
  /^\/c\/[0-9A-Fa-f]{20}/,
  /^\/(replay|matches)\/[0-9a-f-]{36}(\/(review|practice)(\/\d+)?)?/,
  /^\/daily\/[a-z]+(\/\d{4}-\d\d-\d\d)?(?!\/\w|[a-z])/,
  /^\/(t|players)\/.*/,
  /^[\w/-]*/,
];

/** Drops whatever a chat app took for part of the link, such as a full stop, a bracket or the next words. */
export const tidyPath = (path: string) =>
  ENDINGS.map((ending) => path.match(ending)?.[0]).find(Boolean) ?? path;

export function tidyAddress() {
  const path = tidyPath(location.pathname);
  if (path !== location.pathname) history.replaceState(null, "", path + location.search + location.hash);
}
