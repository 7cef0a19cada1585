import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Page } from "./Page";
import { Empty, Loading } from "./placeholders";
import { reloadOnce } from "./recovery";

const RETRY_MS = 2000;

interface Props {
  /** The page is tried again when this changes. */
  resetOn: string;
  children: ReactNode;
}

/** Catches a page that fails to render or to load, as one does when the server was upgraded under an open tab. */
export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  componentDidUpdate(before: Props) {
    if (this.state.failed && before.resetOn !== this.props.resetOn) this.setState({ failed: false });
  }

  render() {
    return this.state.failed ? <Recovery /> : this.props.children;
  }
}

function Recovery() {
  const { data: reloading, failureCount } = useQuery({
    queryKey: ["recovery"],
    queryFn: ({ signal }) => reloadOnce(signal),
    retry: true,
    retryDelay: RETRY_MS,
    gcTime: 0,
  });
  if (reloading !== false && !failureCount) return <Loading />;
  return (
    <Page title={t`A misdeal`} hideTitle>
      <Empty title={t`This page could not be shown`} cards={[null, "JK", null]}>
        <p className="soft">
          {failureCount
            ? t`Your matches are saved. The page will return when the server can be reached.`
            : t`Your matches are saved. Reloading usually puts it right.`}
        </p>
        <Button kind="primary" onClick={() => location.reload()}>{t`Reload`}</Button>
      </Empty>
    </Page>
  );
}
