const KEY = "cardhall.reloaded";

/** Identifies the server's build by the address of its main script, which changes with every build. Offline, it is the cached build. */
export async function currentBuild(signal?: AbortSignal) {
  const response = await fetch("/", { cache: "no-store", signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return (await response.text()).match(/<script[^>]* src="([^"]+)"/)?.[1] ?? "";
}

export const ownBuild = () => document.querySelector("script[src]")?.getAttribute("src");

/** Reloads the page, but only once for each build, so that a real fault cannot loop. Throws while the server is away. */
export async function reloadOnce(signal: AbortSignal) {
  const build = await currentBuild(signal);
  try {
    if (sessionStorage.getItem(KEY) === build) return false;
    sessionStorage.setItem(KEY, build);
  } catch {
    // With no storage, nothing could stop a loop.
    return false;
  }
  location.reload();
  return true;
}
