import { t } from "@lingui/core/macro";

/** The links at the top of every page, in order. */
export const navigation = (signedIn: boolean) => [
  { href: "/", label: t`Play` },
  { href: "/daily", label: t`Daily` },
  { href: "/history", label: t`History` },
  { href: "/account", label: signedIn ? t`Account` : t`Sign in` },
];
