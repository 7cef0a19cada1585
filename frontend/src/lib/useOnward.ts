import { navigate, usePathname } from "wouter/use-browser-location";

/** `navigate`, for when a request has been answered. Someone who went to another page meanwhile is left there. */
export function useOnward(): typeof navigate {
  const askedFrom = usePathname();
  return (to, options) => {
    if (location.pathname === askedFrom) navigate(to, options);
  };
}
