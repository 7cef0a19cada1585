import { t } from "@lingui/core/macro";
import { useLocation } from "wouter";
import { Tabs } from "../../ui/Tabs";

export function DailyTabs() {
  const [location] = useLocation();
  const labels = { "/daily": t`Today`, "/standings": t`Standings`, "/circles": t`Circles` };
  const tabs = Object.entries(labels).map(([href, label]) => ({
    href,
    label,
    current: location.startsWith(href),
  }));
  return <Tabs label={t`The Daily`} tabs={tabs} />;
}
