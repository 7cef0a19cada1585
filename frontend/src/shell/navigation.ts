import { t } from "@lingui/core/macro";

/** The hall's sections, in order. `within` is the first part of each address that belongs to one. */
export const navigation = () =>
  [
    { href: "/", label: t`Play`, icon: "cards", within: ["", "games"] },
    { href: "/tables", label: t`Tables`, icon: "people", within: ["tables", "t"] },
    { href: "/daily", label: t`Daily`, icon: "calendar", within: ["daily", "standings", "circles", "c"] },
    {
      href: "/history",
      label: t`History`,
      icon: "history",
      within: ["history", "matches", "replay", "practice"],
    },
    { href: "/account", label: t`Me`, icon: "person", within: ["account", "sign-in", "sign-up"] },
  ] as const;
