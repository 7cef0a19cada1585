// What each kind of link ends in. A table's code is left to the server, unless it is plainly written.
const ENDINGS = [
  /^\/t\/[A-Za-z0-9]{8}/,
  /^\/c\/[0-9A-Fa-f]{20}/,
  /^\/(replay|matches)\/[0-9a-f-]{36}(\/(review|practice)(\/\d+)?)?/,
  /^\/daily\/[a-z]+(\/\d{4}-\d\d-\d\d)?(?!\/\w|[a-z])/,
  /^\/t\/.*/,
  /^[\w/-]*/,
];

/** A path without whatever a chat app took for part of the link: a full stop, a bracket, the next words. */
export const tidyPath = (path: string) =>
  ENDINGS.map((ending) => path.match(ending)?.[0]).find(Boolean) ?? path;

export function tidyAddress() {
  const path = tidyPath(location.pathname);
  if (path !== location.pathname) history.replaceState(null, "", path + location.search + location.hash);
}
