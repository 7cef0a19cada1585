import { t } from "@lingui/core/macro";
import { Page } from "../../shell/Page";

export function HomePage() {
  return <Page title={t`Pull up a chair`} lead={t`Classic card games, fairly dealt. No account needed.`} />;
}
