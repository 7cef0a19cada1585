import { t } from "@lingui/core/macro";
import { useLocation } from "wouter";
import type { Match } from "../../api/types";
import { Button } from "../../ui/Button";
import { dailyPath } from "./days";

/** Leads to a Daily's result. It takes the place of "Play again". */
export function ResultLink({ match }: { match: Match }) {
  const [, navigate] = useLocation();
  return (
    <Button kind="primary" data-autofocus onClick={() => navigate(dailyPath(match.game, match.origin))}>
      {t`See your result`}
    </Button>
  );
}
