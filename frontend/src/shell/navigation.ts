import { t } from "@lingui/core/macro";

/** The links at the top of every page, in order. */
export const navigation = () => [
  { href: "/", label: t`Play` },
  { href: "/daily", label: t`Daily` },
];
