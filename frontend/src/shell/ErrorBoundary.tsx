import { t } from "@lingui/core/macro";
import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { Empty } from "../ui/states";
import { Page } from "./Page";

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
    if (!this.state.failed) return this.props.children;
    return (
      <Page title={t`A misdeal`} hideTitle>
        <Empty title={t`This page could not be shown`} cards={[null, "JK", null]}>
          <p className="soft">{t`Your matches are saved. Reloading usually puts it right.`}</p>
          <Button kind="primary" onClick={() => location.reload()}>{t`Reload`}</Button>
        </Empty>
      </Page>
    );
  }
}
