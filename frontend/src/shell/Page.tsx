import "./page.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { useHall } from "../api/hall";
import { usePlayer } from "../api/session";
import { LanguageSwitch } from "../settings/LanguageSwitch";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { hallName, usePageFocus, useTitle } from "../ui/page";
import icon from "./icon.svg";
import { OfflineBanner } from "./OfflineBanner";
import { SettingsDialog } from "./SettingsDialog";
import { useSignInLink } from "./signIn";
import { Loaded, type LoadedProps, NotFound } from "./states";

/** The hall's sections, in order. `within` matches each address that belongs to one. A live match belongs to none. */
const navigation = () =>
  [
    { href: "/", label: t`Play`, icon: "cards", within: /^\/(games|$)/ },
    { href: "/tables", label: t`Tables`, icon: "people", within: /^\/(tables|t)\b/ },
    { href: "/daily", label: t`Daily`, icon: "calendar", within: /^\/(daily|standings|circles|c)\b/ },
    {
      href: "/progress",
      label: t`Progress`,
      icon: "progress",
      within: /^\/(progress|ladders|matches\/[^/]+\/\w+|replay|practice)\b/,
    },
    { href: "/account", label: t`Me`, icon: "person", within: /^\/(account|sign-in|sign-up)\b/ },
  ] as const;

interface Props {
  /** The page's heading, and the tab's title. */
  title: string;
  /** A sentence under the heading. */
  lead?: ReactNode;
  /** Keeps the heading for screen readers only, where the content speaks for itself. */
  hideTitle?: boolean;
  narrow?: boolean;
  /** Narrows the margins and gaps on a phone, where much must fit on the first screen. */
  dense?: boolean;
  children?: ReactNode;
}

/** Puts the header, the navigation and the footer around every page but the table. */
export function Page({ title, lead, hideTitle, narrow, dense, children }: Props) {
  const [location] = useLocation();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const player = usePlayer();
  const privacy = useHall()?.privacy_url;
  const signIn = useSignInLink();
  const main = usePageFocus();
  useTitle(title);
  return (
    <>
      <header className="masthead">
        <Link href="/" className="brand" translate="no">
          <img src={icon} alt="" width={28} height={28} />
          <span>{hallName}</span>
        </Link>
        <nav aria-label={t`Main`}>
          {navigation().map(({ href, label, icon, within }) => (
            <Link key={href} href={href} aria-current={within.test(location) && "page"}>
              <Icon name={icon} />
              {label}
            </Link>
          ))}
        </nav>
        <LanguageSwitch />
        <Button kind="quiet" aria-label={t`Settings`} onClick={() => setSettingsOpen(true)}>
          <Icon name="settings" />
        </Button>
        {player?.guest === false ? (
          <Link href="/account" className="button quiet" aria-label={t`Account`}>
            <Face face={player.face} />
          </Link>
        ) : (
          // The link is hidden until the session has loaded, but takes up its space so that the header does not shift.
          <Link
            href={signIn}
            className="button quiet"
            style={player === undefined ? { visibility: "hidden" } : {}}
          >{t`Sign in`}</Link>
        )}
      </header>
      <main
        ref={main}
        tabIndex={-1}
        className={`page stack ${narrow ? "narrow" : ""} ${dense ? "dense" : ""}`}
      >
        <OfflineBanner />
        <div className={hideTitle ? "visually-hidden" : "page-title"}>
          <h1>{title}</h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
        {children}
      </main>
      <footer className="colophon small">
        <Link href="/credits">{t`Credits`}</Link>
        {privacy && <a href={privacy}>{t`Privacy`}</a>}
      </footer>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}

export function NotFoundPage() {
  return (
    <Page title={t`Not found`} hideTitle>
      <NotFound />
    </Page>
  );
}

/** Works like `Loaded` for a table that fills the screen. A failure is shown inside an ordinary `Page`. */
export function LoadedScreen<T>({ title, ...loaded }: { title: string } & LoadedProps<T>) {
  const { data, error } = loaded.query;
  if (data !== undefined || !error) return <Loaded {...loaded} />;
  return (
    <Page title={title} hideTitle>
      <Loaded {...loaded} />
    </Page>
  );
}
