import { navigate, usePathname } from "wouter/use-browser-location";

/** Returns a `navigate` to call after a request. It does nothing if the person has gone to another page meanwhile. */
export function useLateNavigate(): typeof navigate {
  const askedFrom = usePathname();
  return (to, options) => {
    if (location.pathname === askedFrom) navigate(to, options);
  };
}
