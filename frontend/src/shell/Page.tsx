import "./page.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Link, useLocation } from "wouter";
import { usePlayer } from "../api/session";
import { LanguageSwitch } from "../settings/LanguageSwitch";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { settle } from "../ui/settle";
import icon from "./icon.svg";
import { navigation } from "./navigation";
import { SettingsDialog } from "./SettingsDialog";
import { NotFound } from "./states";

interface Props {
  /** The page's heading, and the tab's title. */
  title: string;
  /** A sentence under the heading. */
  lead?: ReactNode;
  /** Keeps the heading for screen readers only, where the content speaks for itself. */
  hideTitle?: boolean;
  narrow?: boolean;
  children?: ReactNode;
}

/** The room around every page but the table itself. */
export function Page({ title, lead, hideTitle, narrow, children }: Props) {
  const [location] = useLocation();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const online = useSyncExternalStore(watchConnection, () => navigator.onLine);
  const signedIn = usePlayer()?.guest === false;
  const main = useArrival();
  useTitle(title);
  return (
    <>
      <header className="masthead">
        <Link href="/" className="brand" translate="no">
          <img src={icon} alt="" width={28} height={28} />
          Cardhall
        </Link>
        <nav aria-label={t`Main`}>
          {navigation(signedIn).map(({ href, label }) => (
            <Link key={href} href={href} aria-current={section(href) === section(location) && "page"}>
              {label}
            </Link>
          ))}
        </nav>
        <LanguageSwitch />
        <Button kind="quiet" aria-label={t`Settings`} onClick={() => setSettingsOpen(true)}>
          <Icon name="settings" />
        </Button>
      </header>
      <main ref={main} tabIndex={-1} className={narrow ? "page narrow stack" : "page stack"}>
        {!online && <p className="banner" role="status">{t`You are offline. Your matches are saved.`}</p>}
        <div className={hideTitle ? "visually-hidden" : "page-title"}>
          <h1>{title}</h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
        {children}
      </main>
      <footer className="colophon small">
        <a href="/api/docs">{t`API for developers`}</a>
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

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Cardhall`;
  }, [title]);
}

let lastPath = location.pathname;

/** After a link is followed, starts the new page at its top, as a page load would. */
export function useArrival() {
  const main = useRef<HTMLElement>(null);
  const [path] = useLocation();
  useEffect(() => {
    if (path === lastPath) return;
    lastPath = path;
    scrollTo(0, 0);
    settle(main.current);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [path]);
  return main;
}

const section = (path: string) => path.split("/")[1];

function watchConnection(changed: () => void) {
  const watching = new AbortController();
  for (const event of ["online", "offline"]) addEventListener(event, changed, { signal: watching.signal });
  return () => watching.abort();
}
