import { t } from "@lingui/core/macro";

/** The hall's sections, in order. `within` matches each address that belongs to one. A live match belongs to none. */
export const navigation = () =>
  [
    { href: "/", label: t`Play`, icon: "cards", within: /^\/(games|$)/ },
    { href: "/tables", label: t`Tables`, icon: "people", within: /^\/(tables|t)\b/ },
    { href: "/daily", label: t`Daily`, icon: "calendar", within: /^\/(daily|standings|circles|c)\b/ },
    {
      href: "/history",
      label: t`History`,
      icon: "history",
      within: /^\/(history|matches\/[^/]+\/\w+|replay|practice)\b/,
    },
    { href: "/account", label: t`Me`, icon: "person", within: /^\/(account|sign-in|sign-up)\b/ },
  ] as const;
